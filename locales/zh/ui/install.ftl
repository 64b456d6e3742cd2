installing-title = { $count ->
        [1] 安装技能
       *[other] 安装 { $count } 个技能
    }
installing-install = 安装
installing-agents = 智能体
installing-choose-agent = 请至少选择一个智能体。
installing-where = 位置
installing-for-user = 供你在所有项目中使用
installing-how = 多个文件夹都需要时
installing-by-link = 链接到同一份
installing-by-copy = 各复制一份
installing-with-extras = 同时配置技能目录要求的、位于技能文件夹之外的内容
installing-every-session = 在每次 Claude Code 会话开始时提示此技能
installing-files = { $count } 个文件
installing-adds = 将添加
installing-has-it = 这些智能体已有此技能。
installing-no-risks = 没有警告或未通过项。
installing-kind-folder = 文件夹
installing-kind-link = 链接
installing-kind-extra = { $kind ->
        [mcp_server] MCP 服务器
        [hook] 钩子
        [block] 文本块
       *[file] 文件
    }
installing-block-text = 文本内容
installing-clash = 名称 { $name } 已被 { $path } 占用。请换个名称安装。
installing-other-name = 其他名称
installing-name-rule = 最多 64 个字符，只能用小写字母、数字和不连续的连字符。
installing-use-name = 使用此名称
installing-fails = { $names } 未通过审计。
installing-despite-audit = 我已阅读这些发现项，仍然信任它
installing-script = 脚本
installing-run-scripts = { $count ->
        [1] 运行此脚本。其操作无法撤销
       *[other] 运行这些脚本。其操作无法撤销
    }
installing-script-failed = 脚本 { $path } 运行失败
installing-edits = 其中有并非 Skillmark 所做的修改：
installing-discard = 丢弃这些修改。可通过撤销找回

sharing-open = 同时用于…
sharing-title = 将 { $name } 同时用于…
sharing-apply = 添加
removing-open = 移除…
removing-shared-open = 停止共用…
removing-title = 移除 { $name }
removing-remove = 移除
removing-goes = 将移除
removing-made = 将创建（以便其他智能体继续使用）
removing-left = 将保留（并非 Skillmark 所放）
removing-folder-open = 删除文件夹…
removing-folder-title = 删除 { $path }
removing-delete = 删除
removing-not-ours = 此技能不是 Skillmark 安装的，这可能是仅有的一份。文件会先备份，可通过撤销找回。
reconciling-open = 统一副本…
reconciling-title = 统一 { $name } 的副本
reconciling-keep = 要保留的版本
reconciling-text = 每个副本都保留各自的评测、黄金样例、失误和 SKILL.local.md。
reconciling-change = 更改 { $path }
reconciling-blocked = { $path } 保持原样。{ $reason }
reconciling-none = 各副本没有差异。
reconciling-apply = 统一
