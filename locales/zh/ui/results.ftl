evals-view = 显示
evals-cases = 用例
runs-none = 本机还没有运行记录
runs-none-text = “运行评测”会在真实的智能体上试用此技能。产生任何花费之前，你会先看到估算。
run-state-running = 运行中
run-state-finished = 已完成
run-state-incomplete = 不完整
run-state-stopped = 提前停止
run-state-interrupted = 已停止
run-imported = 来自 SkillGauntlet
run-counts = 已测量 { $valid }/{ $planned } 次试验{ $reused ->
        [0] {""}
       *[other] ，其中 { $reused } 次来自以往的运行
    }
run-unfinished = 此运行还缺少部分试验。已完成的试验会保留。
run-history = 历史
run-history-text = 每种智能体和模型的组合单独列出。
report-save = 保存报告
report-as-html = 存为网页…
report-as-markdown = 存为 Markdown…
report-saved = 报告已保存
cost-under = 不足 { $cent }
rate-interval = { $low }–{ $high }%
rate-not-run = –
rate-lost = { $count } 次未测量
of-runs = { $passes } / { $runs }
side-with = 用技能
side-without = 不用技能
margin = 差值
margin-points = { $points } 个百分点
margin-interval = 95% 区间：{ $low } 到 { $high }
skill-loaded = 加载了技能
skill-effect-not_measured = 未测量
skill-effect-never_fired = 从未触发
skill-effect-helped = 有帮助
skill-effect-may_have_helped = 可能有帮助
skill-effect-fired_without_helping = 已触发，无增益
skill-effect-no_difference = 没有差别
skill-effect-behind = 反而更差
by-case = 按用例
by-contract = 按契约
case = 用例
case-and-checks = 用例及其检查
case-not-run = 用例 { $id } 未运行：{ $reason }
case-score = 用例 { $id } 的加权得分：用技能 { $with }，不用 { $without }。
contract = 契约
grade = { $grade ->
        [triggers-well] 触发良好。
        [triggers-fair] 触发一般。
        [triggers-poorly] 触发较差。
        [insufficient-data] 试验太少，无法评级。
        [sets-disagree] 无法评级：各组结果不一致。
       *[not-graded] 未评级。
    }
recall = { $bound ->
        [lower] 召回率（下界）
       *[exact] 召回率（第一步）
    }
fpr = { $bound ->
        [lower] 误触发率（下界）
       *[exact] 误触发率
    }
over-queries = 基于 { $count } 条查询
any-use-text = 计入后续使用的召回率
no-tool-text = 在应触发的查询中
among-neighbours = 与你的其他技能并存时
by-clause = 按分句、组和语言
by-query = 按查询
query-group = 查询
query-should = 应触发
query-should-not = 不应触发
query-hits = 触发 { $hits }/{ $runs } 次{ $later ->
        [0] {""}
       *[other] ，后续使用 { $later } 次
    }
stolen-by = 取代它被选中的技能
stolen-trials = { $trials } 次试验
imported = 来自其他工具
imported-text = 这些结果不计入等级。
imported-partial = 提前停止
imported-old = 用旧版本

trials = 试验
trial-place = { $case }，{ $side ->
        [without-skill] 不用技能
       *[with-skill] 用技能
    }，第 { $run } 次
trial-passed = 通过
trial-failed = 未通过
trial-not-judged = 未评判
trial-fired = 已触发
trial-not-fired = 未触发
trial-used-later = 后续使用
trial-stolen = 选了 { $skill }
trial-seconds = { NUMBER($seconds, maximumFractionDigits: 1) } 秒
trial-reused = 来自以往的运行
trial-checks = 检查
trial-unscored = （不计分）
trial-prompt = 请求
trial-steps = 智能体的操作
trial-answer = 回答
trial-decided = 结果已经明确，Skillmark 在此结束了试验。
trial-turn-limit = 智能体的轮次已用完。
trial-call-failed = 失败
trial-call-output = 输出
trial-files = 文件
trial-file = { $path } · { $size } · { $isNew ->
        [yes] 新增
       *[no] 已修改
    }
trial-not-text = 不是文本。
trial-propose = 提议为黄金样例
text-show-all = 显示全部
