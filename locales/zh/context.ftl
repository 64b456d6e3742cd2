plugin-manifest = 无法将 .claude-plugin/plugin.json 解析为 JSON：{ $cause }
plugin-manifest-fix = 请修复该文件。在它能被解析之前，Claude Code 不会加载此插件。
plugin-version = .claude-plugin/plugin.json 中没有 "version" 字符串。
plugin-version-fix = 请添加，例如 "version": "1.0.0"，并在每次发布时递增。
plugin-changelog-missing = 没有 CHANGELOG.md。
plugin-changelog-behind = CHANGELOG.md 中没有版本 { $version } 的标题。
plugin-changelog-fix = 请在 CHANGELOG.md 中为每次发布写一个以版本号开头的标题，并说明变更内容。
plugin-shared-helpers = 多个技能带有相同的文件：{ $files }
plugin-shared-helpers-fix = 请只在插件的根文件夹保留一份，让各技能引用它。

near-miss-query = { $request }（应由 { $owner } 处理的请求）
near-miss-summary = 向 { $name } 的触发查询添加易混请求
near-miss-read-only = { $name } 由智能体或管理员维护，更改会被覆盖。
near-miss-present = { $name } 的触发查询中已有这一条。
near-miss-same-skill = 不能用技能自身来生成它的易混请求。
near-miss-no-description = { $name } 没有描述，无法据此生成查询。

context-headline-empty = 你的技能都没有提供给 { $agent }
context-headline-dropped = 你的 { $total } 个技能中，有 { $count } 个完全没有提供给 { $agent }
context-headline-undescribed = 你的 { $total } 个技能中，有 { $count } 个提供给 { $agent } 时不带描述
context-headline-cut = 你的 { $total } 个技能中，有 { $count } 个提供给 { $agent } 时描述被截短
context-headline-names-only = 你的 { $total } 个技能只以名称提供给 { $agent }：它不发送描述
context-headline-fits = { $agent } 的技能列表容得下你的{ $total ->
        [1] 技能
       *[other] 全部 { $total } 个技能
    }
context-headline-unknown = 有 { $total } 个技能提供给 { $agent }，它的预算未知

context-estimate-claude = 这是估算。预算取决于模型，哪些技能保留描述取决于近期的使用情况。斜杠命令也占用空间，但未计入。
context-estimate-codex = 这是估算。预算取决于模型，配置方案或命令行选项也可能改变它。
context-estimate-xml = 这是估算。在 300 个技能以内，未发现 { $agent } 有上限。
context-estimate-unknown = 这是估算。{ $agent } 的技能列表格式未知，因此每个技能按名称加描述计算。

context-budget-setting = 由 { $setting } 设定
context-budget-window = 上下文窗口（{ $tokens } 个 token）的 { $percent }%

context-cause-budget = 预算已用完。
context-cause-too-long = 只发送描述的前 { $limit } 个字符。
context-cause-switch = 你选择了仅列出名称。
context-cause-manual-only = 只有你能启动它。
context-cause-waits-for-files = 智能体接触到与其 paths 匹配的文件后才会列出。
caveat-waits-for-files = 智能体接触到与其 paths 匹配的文件后，模型才能看到它。
context-cause-no-description = 插件的技能必须有描述才会列出。
context-cause-names-only = { $agent } 不发送描述。
context-cause-listing-off = { $agent } 的设置将它排除在外。

context-clash-won = { $agent } 优先使用{ $winner ->
        [managed] 管理员的技能
        [project] 项目的技能
       *[other] 你自己的技能
    }，而不是{ $loser ->
        [project] 项目的
       *[other] 你自己的
    }。
context-clash-won-by-folder = { $agent } 优先使用此副本所在的文件夹。
context-clash-all-listed = { $agent } 会列出所有副本，由模型选择。
context-clash-no-rule = 不清楚 { $agent } 会选用哪个副本。

context-trim-name-only = 仅列出 { $count } 个技能的名称
context-trim-manual-only = 将 { $count } 个技能设为仅手动启动
context-trim-off = 停用 { $count } 个技能
context-trim-never-used = { $agent } 的会话记录中没有{ $count ->
        [1] 它
       *[other] 它们
    }的使用记录。
context-trim-least-used = 这些是用得最少的，其中 { $used } 个你用过。
context-trim-usage-unknown = 使用频率未知，因此选的是开销最大的。

cli-collection-budget = { $used } / { $limit } 个字符
cli-collection-over = 超出 { $count }
cli-collection-fits = 未超出
cli-collection-total = 共 { $count } 个技能，按标准的方法计算。`skillmark context` 会显示智能体实际发送的内容。
cli-collection-costliest = 开销最大
cli-collection-cut-off = 被截断
cli-collection-cut = { $chars } 个字符中丢失 { $cut } 个
cli-collection-overlaps = 重叠的描述
cli-collection-pair = { $a } 和 { $b }
cli-collection-suggestion = 不应触发 { $skill }：{ $query }
cli-collection-omitted = 至少还有 { $count } 对未显示。
cli-collection-near-miss-hint = `skillmark near-miss <skill> <other>` 可将建议添加到技能的触发查询中。
cli-collection-bad-overlap = 必须大于 0 且不超过 1
cli-plugin = 插件
cli-plugin-passes = 清单文件、更新日志和共用文件都没有问题。
cli-plugin-superplugin = 是超级插件：每个技能都是超级技能，且插件规则全部通过。
cli-plugin-not-superplugin = 不是超级插件：每个技能都必须是超级技能，且插件规则必须全部通过。
cli-near-miss-added = 已添加到 { $file }：{ $query }

cli-context-budget = { $used } / { $limit } 个字符（{ $source }）
cli-context-wanted = 完整列出需要 { $wanted } 个字符。
cli-context-budget-unknown = { $used } 个字符；预算未知
cli-context-reserved = 其中 { $agent } 的内置技能占 { $count } 个字符。
cli-context-listing = 技能列表
cli-context-described = 带描述
cli-context-cut = 被截短
cli-context-name-only = 仅名称
cli-context-dropped = 被舍弃
cli-context-hidden = 未列出
cli-context-uses = { $count ->
        [0] 从未使用
       *[other] 用过 { $count } 次
    }
cli-context-clashes = 名称冲突
cli-context-wins = 生效
cli-context-unloadable = 无法加载
cli-context-disabled = 已停用
cli-context-unused = 开销大且从未使用
cli-context-trim-figures = 技能列表将从 { $before } 个字符减至 { $after } 个，不再超出预算。
cli-context-trim-hint = 加上 --trim 可预览。更改之前会先询问。
cli-context-trim-needless = 无需精简：技能列表没有超出已知的预算。
cli-context-trim-impossible = { $agent } 的任何开关都无法让技能列表降到预算之内。
cli-context-trim-ask = 应用吗？[y/N]
cli-context-trimmed = 已完成。可用 `skillmark undo` 撤销。
