sync-title = 项目同步
sync-idea = 在仓库中只维护一套可编辑的技能、智能体和规则，再为每个工具生成各自的副本。
sync-none-title = 还没有项目
sync-add-project = 添加项目
sync-set-up = 初始化
sync-set-up-named = 初始化 { $name }
sync-in-sync = 已同步
sync-out-of-sync = 未同步

sync-start-from = 起点
sync-catalog = 技能目录
sync-catalog-text = 内置技能目录，或在“技能目录”中添加的带预设的来源。
sync-use-built-in = 使用内置技能目录
sync-preset = 预设
sync-detected = 建议：{ $preset }。{ $reason }
sync-tools = 工具
sync-kind-skill = 技能
sync-kind-agent = 智能体
sync-kind-rule = 规则
sync-kind-other = 其他文件
sync-selection-preset = 预设
sync-selection-full = 全部
sync-selection-custom = 自定义
sync-no-offers = 此技能目录中没有这类内容。
sync-preview = 预览

sync-fact-preset = 预设 { $preset }
sync-fact-catalog = 技能目录 { $catalog } { $version }
sync-add = 添加
sync-add-title = 添加到项目
sync-add-text = 可从项目的技能目录，以及项目中尚未发布的源文件中选择。
sync-now = 同步
sync-remove = 移除 { $name }
sync-errors = 需要先解决
sync-notes = 说明
sync-no-sources = 还没有发布任何内容。请添加技能、智能体或规则。
sync-edited = 有 { $count } 个生成的文件被手动修改。写回源文件之前，其他工具不会得到这些修改。
sync-carry-all = { $count ->
        [1] 写回
       *[other] 全部写回
    }
sync-carry = 写回源文件
sync-discard = 丢弃我的版本
sync-upgrade = 审阅升级
sync-upgrade-text = 此项目上次取用之后，技能目录有变更。
sync-records-behind = 各工具的文件都是最新的，但锁文件或内容清单不是。同步后即会写入。
sync-grid = 源文件与工具对照
sync-source = 源文件
sync-cell = { $tool } 中的 { $name }
sync-not-rendered = —
sync-state-current = 最新
sync-state-foreign = 不处理
sync-state-outdated = 待更新
sync-state-missing = 缺失
sync-state-obsolete = 已废弃
sync-state-hand-edited = 手动修改过
sync-state-symlink = 链接
sync-state-unreadable = 无法读取

sync-apply = 应用
sync-nothing = 不会有任何变更。
sync-left = 保持原样
sync-files = { $count } 个文件
sync-folder = { $name }/（{ $count }）
sync-diffs = 逐行查看全部变更
sync-kept = 已有 { $count } 个源文件，将予以保留。
sync-note-count = { $count } 条说明
sync-discards = 这会丢弃 { $paths } 中手动写入的内容，可通过撤销找回。
sync-collisions = 你自己的文件保持原样：{ $paths }。
sync-without-base = 找不到 { $paths } 在技能目录中的原始版本，因此每处差异都需要你来决定。

sync-edit-source = 编辑源文件
sync-generated-from = 生成自
sync-generated-copies = 生成的副本
sync-mark-generated = { $count } 个生成的副本
