trigger-grade-well = 触发良好
trigger-grade-fair = 触发一般
trigger-grade-poorly = 触发较差
trigger-grade-insufficient-data = 数据不足
trigger-grade-sets-disagree = 各组结果不一致
trigger-grade-not-graded = 未评级

trigger-flag-rarely-triggers = 它很少触发。请在描述中用人们实际会输入的词说明何时使用。
trigger-flag-over-triggers = 不归它管的请求也会触发它。请收窄描述，或写明它不适用于什么。
trigger-flag-borderline = 处于临界：有区间跨过了两个评级的分界线。
trigger-flag-sets-disagree = 各组结果不一致，说明结果取决于请求的措辞。
trigger-flag-one-set = 只有一组查询，看不出结果在多大程度上取决于措辞。
trigger-flag-no-tool = 在一半或更多的正例中，智能体完全没有使用工具。请先排查模型或宿主，再怀疑描述。
trigger-flag-language-gap = 不同语言之间的召回率差异超出了偶然的范围。
trigger-flag-namesake = 还加载了另一个同名技能，命中的可能是它。
trigger-flag-weak-negatives = 部分起草的负例与描述并不相像，过于简单，因此误触发率可能被低估。
trigger-flag-few-positives = 有一组的正例少于 4 条。
trigger-flag-short-draft = 有一组起草的查询少于要求的数量。

trigger-not-measured = 未测量
trigger-headline = 召回率 { $recall }，误触发率 { $fpr }：{ $grade }
trigger-headline-reads = 观察到读取 SKILL.md 的比例（下界）：正例 { $recall }，负例 { $fpr }
trigger-unknown-query = 此运行中没有查询 { $id }。
trigger-unknown-query-advice = 它的存档被改动过。请开始新的运行。

probe-same-files = 两侧生成了同名的文件
probe-no-files = 两侧都没有生成文件
probe-other-files = 两侧生成了不同的文件
probe-one-side = 有一侧未测量，无从比较

draft-unusable = 尝试了两次，模型的草稿都不可用：{ $cause }
draft-unusable-advice = 请重试、换用更强的模型起草，或自己编写用例。
draft-no-json = 其中没有 JSON 对象，开头是“{ $start }”
draft-no-positives = 它列出的分句下没有应触发技能的请求。
draft-no-negatives = 其中没有不应触发技能的请求。
draft-no-tasks = 其中没有带可用预期的新任务。

trigger-manual-only = 它只能手动启动，{ $host } 不会自行选用它。
trigger-waits-for-files = 它的 `paths` 字段使 { $host } 在接触到匹配的文件之前看不到它，而触发试验没有文件。
trigger-no-description = 它没有描述，无法据此编写或测试查询。请先添加描述。
trigger-no-queries = 它没有可计入的触发查询。请用 `skillmark trigger add` 添加，或加上 `--queries drafted`。
trigger-host-cannot = { $host } 没有可供选择的技能，无法运行触发试验。请用 --host 指定智能体；它仍可作为 --judge-host 用于起草。
trigger-host-no-neighbours = { $host } 无法在与你的其他技能并存的条件下运行。请去掉 --with-neighbours。
trigger-host-no-grade = { $host } 不显示它选了哪个技能，因此它的运行没有评级。请去掉 --min-grade。
trigger-bad-language = “{ $tag }”不是 en、zh 或 pt-BR 这样的语言标签。
trigger-bad-file = 无法从 { $path } 获取查询：{ $cause }
trigger-bad-file-hint = `skillmark eval queries SKILL --json` 会输出这样的文件。
trigger-file-of-other = 它们属于 { $other }，而不是 { $name }。
trigger-file-empty = 其中有一组没有查询。
trigger-cache-advice = 请确认数据文件夹可以写入。
trigger-shard-undrafted = { $name } 还没有查询，如果各分片自行起草，之后将无法合并。
trigger-shard-undrafted-hint = 请先用 `skillmark eval queries SKILL --json > queries.json` 起草一次，再给每个分片加上 `--queries-file queries.json`。
trigger-note-author = 使用作者的 { $count } 条查询。
trigger-note-broken = 无法读取 { $file } 第 { $line } 行：{ $cause }
trigger-note-cached = 使用之前起草的 { $sets } 组查询。
trigger-note-drafting = 将为此运行起草 { $sets } 组查询。估算按三个分句计，实际最多可能有六个。
trigger-note-lower-bound = 此宿主不显示它选了哪个技能。比率按观察到读取 SKILL.md 的次数计算，只是下界。
trigger-sets-estimate = 起草 { $sets } 组需要 { $sets } 次模型调用；如果回复不可用，次数会翻倍。
probe-host-cannot = 探测比较的是智能体生成的文件，而 { $host } 不生成文件。请用 --host 指定智能体。
probe-runs-once = 探测在两侧各只运行一次。请去掉 --repeat。

trigger-among-neighbours = 与你的其他技能并存时
trigger-names-only = 宿主只列出了技能名称，因此描述对选择没有影响。
trigger-column-interval = （95% 区间）
trigger-column-recall = 召回率，{ $queries } 条查询
trigger-column-fpr = 误触发率，{ $queries } 条查询
trigger-row-first = 第一步
trigger-row-any = 第一步或后续
trigger-row-read = 观察到读取（至少）
trigger-row-no-tool = 完全未用工具
trigger-row-set = 组 { $name }
trigger-row-clause = 分句：{ $name }
trigger-row-language = 语言：{ $name ->
        [und] 其他
       *[known] { $name }
    }
trigger-spread = 各组召回率的差距：{ $points } 个百分点。
trigger-stolen = { $skill } 有 { $trials } 次取代它被选中。
trigger-weak-positives = 应触发，但多数时候没有触发：
trigger-fired-negatives = 不应触发，却触发了：
trigger-used-later = 有 { $runs } 次不是第一步，而是后续才使用
trigger-more = 还有 { $count } 条
trigger-weak-count = { $total } 条负例中的 { $weak } 条
trigger-to-grade = 还需要 { $count } 条{ $side ->
        [positive] 正例
       *[negative] 负例
    }查询，或增加每条的运行次数，才能评级。
trigger-to-settle = 按目前的比率，再加 { $count } 条{ $side ->
        [positive] 正例
       *[negative] 负例
    }查询，就能确定在 { $line } 分界线的哪一侧。
trigger-on-the-line = { $side ->
        [positive] 召回率
       *[negative] 误触发率
    }非常接近 { $line } 分界线，增加查询也难以确定。

probe-with = 用技能
probe-without = 不用技能
probe-first-action = 第一个操作
probe-read-skill = 读取技能
probe-seen = 观察到
probe-not-seen = 未观察到
probe-files = 生成的文件
probe-answer = 回答
probe-none = 无
probe-conclusion = 两侧各只运行一次，因此不下结论：{ $finding }。

draft-kind-tasks = 任务评测
draft-kind-triggers = 触发查询
draft-bad-count = 任务评测的数量应在 1 到 { $limit } 之间。
draft-waiting = 已有起草的{ $kind }在等待处理。请先接受或丢弃。
draft-has-enough = 它的{ $kind }已经足够。
draft-estimate = 用 { $host }（{ $backend }）为 { $skills } 个技能起草：{ $calls } 次模型调用，约 { $minutes } 分钟。回复不可用时会重试一次。
draft-progress = 已完成 { $done }/{ $total } 份草稿
draft-proposed = 提议了 { $tasks } 个任务评测、{ $triggers } 条触发查询
draft-stopped-hint = 已起草的内容会保留。再次运行同一命令可起草其余部分。
draft-list-hint = `skillmark eval proposals` 会列出起草的用例。
draft-start-hint = 没有待处理的草稿。可用 `skillmark eval draft SKILL` 起草用例。
draft-accept-hint = 这些是模型写的。请先阅读，再运行 `skillmark eval accept SKILL NUMBER…`，或使用 `--all`。
draft-outdated = 起草之后，SKILL.md 有变更。
draft-task = 任务
draft-weak = 不算易混请求
draft-no-such-case = 待处理的草稿中没有编号为 { $number } 的用例。
draft-none-waiting = 此技能没有待处理的用例草稿。
draft-not-accepted = 未添加用例 { $number }：{ $cause }
draft-accepted = 为 { $name } 添加了 { $count } 个起草的用例
draft-discarded = 已丢弃 { $count } 个起草的用例。
