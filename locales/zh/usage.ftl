usage-not-stored = 无法更新 { $path } 中的统计：{ $cause }
usage-newer-format = 该文件由更新版本的 Skillmark 写入。
usage-transcript-unreadable = 无法读完此会话记录，使用次数可能有遗漏：{ $cause }
usage-uses = { $count ->
        [0] 未使用
       *[other] 用过 { $count } 次
    }
usage-last = 最近一次 { $date }
usage-unknown = 未知
usage-no-transcripts = 这些智能体没有 Skillmark 能读取的会话记录，使用情况未知：{ $agents }。
usage-off = 已关闭使用次数统计。不会读取会话记录，也不保存统计。
usage-off-hint = 可用 `skillmark settings read-usage true` 开启。

switch-summary-on = 在 { $agents } 中启用 { $skills }
switch-summary-off = 在 { $agents } 中停用 { $skills }
switch-summary-name-only = 在 { $agents } 中仅按名称列出 { $skills }
switch-summary-manual-only = 在 { $agents } 中仅允许手动启动 { $skills }
switch-summary-mixed = 在 { $agents } 中切换 { $skills }
switch-summary-in = { $summary }（项目 { $project }）
switch-skill-count = { $count } 个技能
switch-more-lines = …还有 { $count } 行
switch-project-overrides = { $skill } 在某个项目中保持不变，那里以 { $file } 为准。
switch-done = 已完成：{ $summary }
switch-would = 预演：{ $summary }
switch-siblings = 这些技能因同属一个插件或同名而一并切换
switch-unchanged = 已是所需状态
switch-not-switched = 未切换
switch-undo-hint = 可用 `skillmark undo { $id }` 撤销。

switch-agent-unknown = 没有名为 { $agent } 的智能体。
switch-agent-unknown-hint = 已知的智能体包括：{ $agents }。
switch-no-agent = 本机没有智能体加载 { $skill }，因此无需切换。
switch-blocked = { $skill }：{ $reason }
switch-not-loaded = { $agent } 不会在这里加载它。
switch-refused-by-agent = 无论开关如何设置，{ $agent } 都无法加载它：{ $cause }
switch-only-on-off = { $agent } 只能启用或停用技能。
switch-plugin-only-on-off = 插件的技能只能随插件一起启用或停用。
switch-not-per-project = { $agent } 无法只为一个项目切换此技能，只能对所有项目切换。
switch-overridden = { $file } 中的规则会覆盖此更改。请到那里修改。
switch-settings-broken = { $file } 保持原样。{ $cause }
switch-none = { $agent } 没有 Skillmark 能设置的开关。要对它隐藏此技能，请将 { $path } 移出它的文件夹。{ $count ->
        [0] 其他智能体不受影响。
       *[other] 这样一来，{ $others } 也会失去此技能。
    }
