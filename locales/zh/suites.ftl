feature-no-heading = 套件的第一个场景之前需要有“Feature:”行。
feature-second-heading = 这是第二个“Feature:”。一个文件只能有一个。
feature-late-background = “Background:”只能出现一次，且须在所属 Feature 或 Rule 的第一个场景之前。
feature-step-after-examples = 此步骤在“Examples:”之后。请将它移到上方，或另起一个场景。
feature-lone-docstring = 此文档字符串上方没有可归属的步骤。每个步骤只能带一个。
feature-lone-table = 此表格上方没有步骤或“Examples:”。
feature-open-docstring = 此文档字符串没有用 { $fence } 闭合。
feature-ragged-row = 这一行有 { $found } 个单元格，而表格的第一行有 { $wanted } 个。单元格内的竖线请写成 \|。
node-no-suite = { $path } 旁没有 .feature 文件。
node-damaged = 这一行含有不是 UTF-8 的字节。
node-wrong-value = “{ $key }”必须是{ $wanted }。
node-wants-text = 文本
node-wants-map = 映射
node-wants-number = 非负数
node-wants-share = 介于 0 到 1 的数
node-wants-count = 介于 1 到 { $most } 的整数
node-wants-layers = 取值为 trigger、behavior 或 quality 的列表
rubric-missing = 此场景带有 @rubric 标签，但没有列出维度的文档字符串。
rubric-not-yaml = 评分细则不是有效的 YAML：{ $cause }
rubric-wants-list = 维度列表，每个维度都有 name 和 max
rubric-wants-points = 大于 0 的数
rubric-repeats = 评分细则中“{ $name }”出现了两次。
case-not-yes-or-no = “{ $column }”必须是 yes 或 no，不能是“{ $value }”。
case-at-line = 第 { $line } 行的场景
case-no-name = 没有名称。
case-shared-name = 第 { $line } 行的场景与另一个场景同名。
case-no-rows = 场景大纲没有示例行。
case-no-situation = 没有 Given 或 When。
case-no-then = 没有 Then。
case-reserved = “{ $name }”不能用作维度名称：TOTAL、THRESHOLD、PASS 和冒号是保留的。

health-healthy = 健康
health-degraded = 欠佳
health-trending-down = 正在下滑
health-critical = 严重
health-no-data = 没有数据
suite-note-unmeasured = { $count } 个用例未测量，不计入任何比率。

suite-none = 它没有评测套件：没有 eval.md 将它的文件指定为评测对象。
suite-unknown-node = 该评测套件测量的不是此技能。
suite-read-only = 它的仓库属于智能体的插件缓存，无法在那里写入结果。请在你自己的克隆中运行套件。
suite-nothing-to-run = { $path } 中没有可运行的场景。
suite-not-run = 不测量“{ $id }”。{ $reason }
suite-skipped = { $count } 个场景所在的层不在 eval.layers 中，已跳过。
suite-stray-lines = { $path } 中有不属于场景步骤的文本，已忽略：第 { $lines } 行。
suite-out-of-reach = “{ $id }”不可能通过：它的门槛是 { $threshold }，而满分只有 { $max }。
suite-left-out = 这些文件是隐藏文件、过长或不是文本，模拟方只会得到文件名：{ $files }。
suite-other-judge = eval.md 要求由 { $model } 担任裁判。此运行使用了其他模型，结果中会注明。
suite-subject-unread = 无法读取评测对象 { $path }：{ $cause }
suite-subject-not-text = 它是空的，或不是文本
suite-subject-advice = 请检查 eval.md 中的“subject”，它是相对于仓库根文件夹的路径。
suite-node-moved = 此运行测量的是 { $path }，但那里现在没有这个套件。

suite-empty-simulation = 模拟结果为空。
suite-no-decision = 模拟没有说明是否会调用评测对象。
suite-bad-grade = 裁判的评分不可用：{ $cause }
suite-grade-incomplete = 它没有对每个步骤和维度各作答一次
suite-grade-out-of-range = 它给“{ $name }”打了 { $score } 分，不在 0 到 { $max } 之间
suite-no-valid-trial = 它的试验都没有得到可用的回答和评分。
suite-recorded = 记录 { $path } 的结果

suite-headline = 通过 { $passing }/{ $scored }{ $unmeasured ->
        [0] {""}
       *[other] ，{ $unmeasured } 个未测量
    }
suite-outline-passed = 场景大纲“{ $name }”通过：{ $decisions } 次判断中 { $correct } 次正确，需达到 { $needed }%。
suite-outline-failed = 场景大纲“{ $name }”未通过：{ $decisions } 次判断中 { $correct } 次正确，需达到 { $needed }%。
suite-run-before = 上一次运行的通过率为 { $rate }%。
suite-gate-unmeasured = 有用例未测量，因此不算全部通过。
suite-decision = { $invoke ->
        [yes] 已调用
       *[no] 未调用
    }，预期{ $expected ->
        [yes] 调用
        [no] 不调用
       *[other] { $expected }
    }
suite-needs = 需达到 { $threshold }
suite-broke-guard = 违反了禁止项
suite-passed-runs = { $passed }/{ $runs } 次运行
suite-mean-share = 评分细则的得分平均达到满分的 { $share }%。
suite-judged-by = 由 { $model } 评判。
suite-column-case = 用例
suite-column-layer = 层
suite-column-score = 得分
