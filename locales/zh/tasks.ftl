effect-not-measured = 未测量：没有用例在两侧都有有效的运行。
effect-never-fired = 从未触发：没有观察到任何一次运行加载了技能，因此无法说明它的指令好坏。请用 `skillmark eval triggers` 检查它的描述。
effect-helped = 技能有帮助。
effect-may-have-helped = 用技能时领先，但这点差值可能出于偶然。增加重复次数才能确定。
effect-fired-without-helping = 技能触发了，但没有帮助。它的指令或这些用例所要求的，智能体本来就会。
effect-no-difference = 技能没有带来差别。
effect-behind = 智能体用了技能反而更差。

fixture-escapes = { $path } 不是工作区内的路径。
fixture-configures-agent = { $path } 会改变智能体自身的设置。
fixture-links-out = 它是指向别处文件的链接
fixture-unreadable = 无法读取 { $path }：{ $cause }
glob-bad = “{ $glob }”不是有效的 glob（{ $cause }）。
glob-not-relative = 必须是指向文件的相对路径，并用 / 分隔
glob-braces = 不支持花括号中的多选项
pattern-too-slow = 正则表达式“{ $pattern }”在 { $seconds } 秒内没有得出结果。
pattern-too-slow-advice = 请去掉 (a+)+ 这样的嵌套重复。

tasks-none = 没有可运行的任务评测或已批准的黄金样例。
tasks-not-run = 不运行用例 { $id }：{ $reason }
tasks-nothing-to-check = 它没有两侧都能检查的内容。
tasks-unknown-check = Skillmark 无法运行 { $kind } 类型的检查。
tasks-needs-files = “{ $check }”需要文件或工具，而 { $host } 两者都没有。
tasks-no-such-tool = { $host } 没有显示 { $tool } 这样的工具。
tasks-grader-lacks = 有评分器缺少 { $key }。
tasks-grader-setting = Skillmark 无法运行 { $key } 为 { $value } 的评分器。
tasks-scaffold = 它需要脚手架脚本，而 Skillmark 从不运行这类脚本。
tasks-unsupported = 它需要 { $key }，而试验不支持。
tasks-data-outside = 它的数据 { $path } 不在用例内单独的文件夹中。
tasks-golden-not-text = { $path } 不是文本。
tasks-like-golden = 事实和结构与已批准的输出一致
tasks-fixture-outside = 用例 { $id } 运行时不带 { $path }，因为它在技能之外。
tasks-fixture-missing = 用例 { $id } 运行时不带 { $path }，因为它不存在。
tasks-fixture-withheld = 用例 { $id } 运行时不带 { $path }，因为其中有预期答案。
tasks-unknown-case = 此运行中没有用例 { $id }。
tasks-start-again = 请开始新的运行。
tasks-found-too-seldom = { $count ->
        [0] 未找到。
       *[other] 只找到 { $count } 次。
    }
tasks-found-too-often = { $most ->
        [0] 找到了。
       *[other] 找到的次数超过 { $most } 次。
    }
tasks-not-both-called = 两者中有一个从未被调用。
tasks-wrong-order = 两者的调用顺序相反。
tasks-grader-failed = 评分器出错：{ $cause }
tasks-grade-unreadable = 评分器没有对每项预期各给出一个通过或未通过的结论。
tasks-grade-unreadable-advice = 请继续运行。如果再次出现，请换用更强的模型评分。

gain-no-skill = 没有写明技能名称的“skill”。
gain-no-tasks = 没有“tasks”。
gain-in-task = 任务 { $id }：{ $cause }
gain-same-id = 前面已有 ID 相同的任务。
gain-no-prompt = 没有“prompt”。
gain-bad-files = “files”必须是路径到文件文本的映射。
gain-no-contracts = 它没有“contracts”，文件中也没有适用于所有任务的契约。
gain-not-a-list = “contracts”必须是列表。
gain-no-desc = 第 { $position } 个契约没有“desc”。
gain-in-contract = “{ $desc }”：{ $cause }
gain-same-desc = 前面已有 desc 相同的契约。
gain-no-command = 它的“cmd”为空。
gain-already-met = 还没开始做，任务自带的文件就已满足它。
gain-only-guards = 它只有禁止项，智能体什么都不做也能通过。
gain-no-workspace = 宿主没有留下可供检查的工作区。
gain-none-added = 没有新文件匹配 { $glob }。
gain-none-matches = 没有文件匹配 { $glob }。
gain-file-exists = { $path } 存在。
gain-not-in-file = { $path } 中没有匹配的内容。
gain-command-slow = 命令未在 { $seconds } 秒内结束。
gain-command-failed = 命令执行失败。{ $output }
gain-none = 没有契约。请写在 evals/contracts.json 中。
gain-needs-files = 契约检查的是文件，而 { $host } 不写文件。
gain-other-skill = 这些契约属于技能 { $named }。
gain-invalid = 它的契约不可用。

import-no-hashes = { $tool } 不记录它测量了哪些文件。
import-unknown-format = 这不是已知格式的 { $tool } 结果。

propose-not-a-task = 只有已完成的任务试验，其产出才能成为黄金样例。
propose-no-answer = 该试验结束时没有给出回答。
gain-interrupted = 契约没有检查完。

cli-paired-with = 用技能
cli-paired-without = 不用
cli-paired-with-skill = 用技能
cli-paired-without-skill = 不用技能
cli-paired-margin = 差值
cli-paired-fired = 加载了技能
cli-paired-rate = { $rate }（{ $low }–{ $high }%），共 { $runs } 次运行
cli-paired-points = { $margin } 个百分点（{ $low } 到 { $high }）
cli-paired-lost = { $count } 次未测量
cli-paired-never-fired = { $id }（从未触发）
cli-paired-failed = { $id } 用技能时未通过：
cli-tasks-score = { $id } 的加权得分：用技能 { $with }，不用 { $without }。
cli-gain-valid = 它的 { $tasks } 个任务的契约有效。
cli-gain-not-tried = 未尝试
cli-gain-trying = 正在运行：{ $command }
cli-gain-commands-hint = 如果你信任这些命令，可加上 --allow-commands，在未改动的文件上试运行。
cli-import-none = 未找到 `claude plugin eval` 或 skill-creator 的结果。
cli-import-rates = 用技能 { $with }，不用 { $without }
cli-import-old = 用旧版本 { $rate }
cli-import-partial = 提前停止
