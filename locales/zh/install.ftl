install-summary = 安装 { $names }
install-some-of = { $more ->
        [0] { $named }
       *[other] { $named } 及另外 { $more } 个
    }
install-nothing-to-do = 一切都已就位。
install-moved-on = 生成预览后有内容变更，因此未执行任何操作。请重新查看。
install-no-user-folder = { $agent } 在项目之外没有技能文件夹。
install-no-project-folder = { $agent } 在项目中没有技能文件夹。
install-project-is-home = { $path } 是你的主文件夹，不是项目。
install-project-is-home-hint = 去掉 --project 即可为所有项目安装。
install-name-for-many = 该来源有 { $n } 个技能，不能共用一个名称。
install-name-for-many-hint = 请用 --skill 选择一个。
install-file-missing = { $name } 的 skill.json 提到了 { $file }，但技能中没有这个文件。
install-agent-unsupported = 技能目录没有为 { $agent } 提供 { $name }，因此跳过该智能体。
install-no-agent-supported = 没有为这些智能体提供的内容。
install-other-version = 已安装 { $name } 的另一个版本，将保持不变。`skillmark update { $name }` 会显示来源的变更。
install-renamed = 名称 { $name } 已被占用，因此该技能安装为 { $other }。
install-source-only-here = 锁文件将记录 { $source }，而其他电脑上没有它。
install-also-for-user = 你在 { $path } 还有一个名为 { $name } 的技能。部分智能体只会加载其中一个。
install-will-not-load = { $agent } 不会加载 { $name }。{ $reason }
install-clash = 名称 { $name } 已被占用，见 { $path }。未做任何更改。
install-clash-hint = 加上 --rename 可安装为 { $other }，或用 --as NAME 自选名称。
install-clash-adopt-hint = { $hint }如果是同一个技能，可用 `skillmark adopt { $name } --from { $source }` 接管。
install-fails-audit = { $names } 未通过审计。未做任何更改。
install-fails-audit-hint = 请阅读发现项。如果仍然信任它，请加上 --despite-audit；仅有 --yes 不够。
install-force-hint = 加上 --force 可继续。文件会先备份，可用 `skillmark undo` 找回。

install-record-broken-hint = 文件保持原样。请修复它；也可以删除它，让 Skillmark 忘记安装过该技能。
install-lock-broken-hint = 文件保持原样。请修复它，或从版本控制中恢复。
install-stray-path = 无法使用 { $path }：其中的“{ $stray }”在它的文件夹之外。
install-not-recorded = Skillmark 没有安装 { $name } 的记录。
install-no-such-name-hint = `skillmark update --check --offline` 会列出它安装过的技能。
install-only-locked-hint = 项目的锁文件中有它。请先运行 `skillmark install --locked --project { $project }`。
install-elsewhere-hint = 它安装在某个项目中。请加上 --project { $project }。
install-for-user-hint = 它是为所有项目安装的。请去掉 --project。
install-in-two-scopes = { $name } 在 { $project } 之内和之外都有安装。
install-in-two-scopes-hint = 请用 --project 指定项目，或在项目之外运行命令。
install-no-lock-hint = `skillmark install SOURCE --project DIR` 会生成它。
install-lock-no-agents = 锁文件没有为 { $name } 指定智能体。
install-lock-skill-gone = 锁文件中有 { $name }，但 { $source } 中没有。
install-lock-mismatch = { $source } 中的 { $name } 与锁文件不符：{ $file } 不同。未做任何更改。
install-lock-mismatch-hint = 来源或锁文件被改动过。请不带 --locked 安装该技能，查看后重新锁定。
install-lock-in-the-way = { $path } 不是 { $lock } 所描述的技能。未做任何更改。
install-lock-in-the-way-hint = 请将它移走后重试。
install-differs-from-lock = 项目与锁文件不符：{ $files }。未做任何更改。
install-not-in-lock = { $name } 安装在这里，但已不在锁文件中。可用 `skillmark remove { $name }` 移除。

install-the-server = { $path } 中的 MCP 服务器 { $name }
install-the-hook = { $path } 中的会话钩子
install-the-block = { $path } 中该技能的文本块
install-extra-edited = { $what }：你修改过，因此保持原样。
install-extra-taken = { $what }：已存在，且与技能目录中的不同。保留你的版本。
install-destination-outside = 技能目录要写入 { $path }，但这超出了它可使用的文件夹。已跳过。
install-destination-shared = 技能目录要覆写整个 { $path }，但其他程序也在使用它。已跳过。
install-server-unsupported = 没有为 { $agent } 配置 MCP 服务器 { $name }。如果技能需要，请自行添加。
install-hook-script-unsupported = 没有配置技能目录的钩子脚本 { $script }。
install-script-missing = 技能目录的脚本 { $script } 不在技能包中，无法运行。
install-script-changed = 它已不是之前显示的那个脚本。
install-script-cannot-start = 无法启动 bash：{ $cause }
install-script-timed-out = 运行 { $minutes } 分钟后被停止。

remove-summary = 移除 { $names }
remove-summary-agents = 从 { $agents } 移除 { $names }
remove-nothing-to-do = Skillmark 没有在那里安装过任何内容，因此无需移除。
remove-has-edits = 你修改过 { $files }。未移除任何内容。
remove-by-path-hint = 如果仍要删除，请指定它的文件夹：`skillmark remove --path { $path }`。
remove-no-room = 其他智能体需要该技能位于 { $path }，但那里已有别的内容。
remove-not-for-agent = { $name } 是为 { $agents } 安装的，不是为 { $asked }。
remove-disable-hint = 如果该智能体是从其他智能体的文件夹加载它的，可用 `skillmark disable` 为其停用。
remove-still-read = { $agent } 也会读取 { $path }，而另一个智能体还需要它。可用 `skillmark disable` 为其停用。
remove-not-ours-to-remove = { $path } 属于插件、智能体或管理员。请到当初添加它的地方移除。
remove-holds-too-much = { $path } 包含你的主文件夹或 Skillmark 的数据，因此不会移除。
remove-is-recorded = { $path } 是 Skillmark 安装的。
remove-is-recorded-hint = `skillmark remove { $name }` 会将它连同所有附带内容一起移除。

share-summary = 将 { $names } 提供给更多智能体
share-must-copy = 指向 { $path } 的链接无法长期有效，因此改为复制技能。
share-clash-hint = 如果那是此技能的副本，可用 `skillmark reconcile` 统一两者。
reconcile-summary = 将 { $name } 的副本统一为 { $path }
reconcile-nothing-to-do = 各副本没有差异。
reconcile-has-edits = 这会替换 { $paths } 中写入的内容。未做任何更改。

install-cli-ask = 继续吗？[y/N]
install-cli-ask-audit = 未通过审计。仍要采用吗？[y/N]
install-cli-ask-edits = 你的修改将会丢失，但可用 `skillmark undo` 找回。继续吗？[y/N]
install-cli-ask-scripts = 同时运行脚本吗？其操作无法撤销。[y/N]
install-cli-ask-rename = 用建议的名称安装吗？[y/N]
install-cli-ask-activation = 在每次 Claude Code 会话开始时提示 { $names } 吗？{ $default ->
        [global] { "[Y/n]" }
       *[session] { "[y/N]" }
    }
install-cli-files = { $n } 个文件
install-cli-present = 已安装
install-cli-copy = 副本
install-cli-link = 链接
install-cli-file = 文件
install-cli-server = MCP 服务器
install-cli-hook = 钩子
install-cli-block = 文本块
install-cli-fail = 未通过
install-cli-warn = 警告
install-cli-more-risks = 还有 { $n } 项：对同一来源运行 `skillmark audit` 可查看全部。
install-cli-clash = 名称已占用
install-cli-clash-offer = 可用：{ $name }
install-cli-edited = 你的修改
install-cli-left = 保留
install-cli-script = 脚本 { $path }，在 { $folder } 中运行：
install-cli-script-skipped = 未运行 { $path }。加上 --run-scripts 可运行它。
install-cli-script-ran = 已运行 { $path }。撤销不会还原它的操作。
install-cli-script-failed = { $path } 运行失败。
install-cli-done = 已完成：{ $summary }
install-cli-dry-run = 这只是预演，未做任何更改。
install-cli-unrecorded = 不是 Skillmark 安装的
install-cli-kept = 保留 { $path } 中的版本
install-cli-replacing = 在 { $path } 中：
install-cli-blocked = { $path } 保持原样。{ $reason }
install-cli-clash-line = 名称 { $name } 已被占用，见 { $path }。{ $other } 可用。
