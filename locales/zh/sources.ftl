source-unknown-form = “{ $text }”不是有效的来源。
source-forms-hint = 来源可以是 owner/repo[/path][#ref]、git URL、GitHub 文件夹的 URL、文件夹，或者 .zip 或 .skill 文件。
source-not-archive = { $path } 既不是文件夹，也不是 .zip 或 .skill 文件。
source-archive-url = “{ $text }”是网上的压缩包，而 Skillmark 只获取 git 仓库。
source-archive-url-hint = 请先下载，再指定该文件。
source-has-secret = 此地址含有密码或令牌，会被写进锁文件。
source-has-secret-hint = 请去掉它。获取时会使用 git 的凭据助手和你的 SSH 密钥。
source-bad-ref = “{ $name }”不是有效的分支、标签或提交名称。
source-bad-commit = “{ $commit }”不是提交 ID。
source-path-outside = 路径“{ $path }”指向来源之外。

source-unreachable = 无法连接 { $source }。git 提示：{ $cause }
source-unreachable-hint = 请检查地址和网络连接。
source-access-hint = 请检查地址。如果是私有仓库，请确保“git clone”无需询问密码就能读取。
source-no-ref = { $source } 中没有名为“{ $name }”的分支、标签或提交。
source-no-head = { $source } 是空的，或没有默认分支。请在 # 后指定分支。
source-no-commit = { $source } 中没有版本 { $commit }。
source-not-git = { $source } 不是 git 仓库。
source-cache-damaged = 缓存的克隆缺少文件。请删除 { $path } 后重新获取。
source-too-large = 来源解压后超过 { $limit } MiB 的上限。
source-too-many-files = 来源的文件数超过 { $limit } 个的上限。
source-cannot-unpack = 无法解压“{ $path }”：{ $cause }
source-bad-archive = { $path } 不是可读取的 zip 压缩包：{ $cause }
source-archive-escapes = 未解压 { $path }：其中的条目“{ $entry }”指向压缩包的文件夹之外。

source-link-outside = { $path } 是指向来源之外的链接，目标为 { $target }。
source-no-prompt = { $name } 没有 { $file }。
source-no-skills = { $source } 中没有技能。
source-no-skills-hint = 技能是含有 SKILL.md 的文件夹。
source-no-such-skill = { $source } 中没有名为“{ $name }”的技能。
source-has-hint = { $more ->
        [0] 现有：{ $names }。
       *[other] 现有：{ $names } 及另外 { $more } 个。
    }
source-index-entry = skills/index.json 的第 { $position } 项没有可用作文件夹名的名称。
source-index-missing = skills/index.json 列出了 { $path }，但那里没有技能。
source-manifest-broken = 无法使用 { $file }：{ $cause }
source-manifest-empty = “{ $key }”为空。
source-manifest-type = “type”是“{ $kind }”，而不是 prompt、code 或 hybrid。
source-manifest-activation = 默认的激活方式不在它支持的模式中。
source-lists-nothing = { $path } 没有列出任何内容，已跳过。
source-plugin-skipped = 已跳过插件“{ $plugin }”。{ $cause }
source-plugin-missing = 插件市场中没有文件夹“{ $path }”。
source-plugin-kind = 它的来源类型是“{ $kind }”，而 Skillmark 只获取 git 仓库。
source-plugin-local = 它的来源 { $location } 不是此插件市场可以引用的仓库。

source-suggested-anthropic = Anthropic 的文档、设计和开发技能。
source-suggested-openai = OpenAI 为 Codex 提供的技能目录。
source-suggested-superpowers = 编程的工作方法：规划、测试和调试。
source-suggested-vercel = Vercel 的 React 和 Web 技能。
source-built-in-stays = 内置技能目录是 Skillmark 的一部分，无法移除。
source-ambiguous = “{ $name }”可能指你的多个来源：{ $sources }
source-not-added = “{ $name }”不在你的来源中。
source-list-hint = `skillmark source list` 会列出它们。
source-not-fetched = 缓存中没有 { $source }。请刷新以重新获取。
source-offline = { $cause } 改用之前获取的副本，版本为 { $commit }。
source-typed-path = 这是本机的路径。
source-typed-path-hint = 请通过“文件夹…”或“压缩包…”选择。

source-name-unknown = { $added ->
        [0] “{ $name }”是名称，不是来源。内置技能目录中没有这个技能，你也没有添加其他来源。
       *[other] “{ $name }”是名称，不是来源，而你的来源中都没有这个技能。
    }
source-name-unknown-hint = Skillmark 不会到别处查找名称。请给出技能的来源（例如 owner/repo），或用 `skillmark source add` 添加。
source-name-similar = 你要找的是 { $names } 吗？
source-name-in-several = 你的多个来源中都有“{ $name }”：{ $sources }
source-name-in-several-hint = 请指定一个，例如“{ $source } --skill { $name }”。
source-name-with-skills = “{ $name }”是名称，而 --skill 用于从来源中选择技能。
source-skill-ambiguous = 来源中有多个不同的技能都叫“{ $name }”：{ $paths }
source-skill-ambiguous-hint = 请按路径指定一个，例如“--skill { $path }”。
source-unlisted = { $count ->
        [1] 技能“{ $name }”不属于插件市场中的任何插件，只有明确指定时才会选用。
       *[other] “{ $name }”等 { $count } 个技能不属于插件市场中的任何插件，只有明确指定时才会选用。
    }
source-plugins-unfetched = { $count ->
        [1] 插件“{ $name }”位于其他仓库，只有明确指定时才会获取。
       *[other] “{ $name }”等 { $count } 个插件位于其他仓库，只有明确指定时才会获取。
    }

source-offer-gone = 来源已不再提供此版本。请重新查看技能目录。
source-no-risk = 未发现风险
source-extra-server = 会将 MCP 服务器“{ $name }”添加到智能体的设置中。
source-extra-script = 带有脚本 { $script }，经你同意才会运行。
source-extra-hook = 可添加一个钩子，在每次 Claude Code 会话中提示此技能。
source-extra-block = 会在 AGENTS.md 中添加一个带标记的文本块。
source-judging = 按安装后的状态评估 { $source }（版本 { $commit }）。
source-fetch-hint = 如果你指的是仓库 { $url }，请加上 --fetch。

source-export-title = 导出 { $name }
source-export-exists = { $path } 已存在。
source-export-exists-hint = 请换一个名称，或用 --force 替换它。

cli-source-added = 已添加 { $source }：{ $holds }。
cli-source-removed = 已移除 { $source }。从中安装的技能会保留。
cli-source-would-remove = 将移除 { $source }。从中安装的技能会保留。
cli-source-suggested = 常用来源，用 `skillmark source add` 添加后才会获取
cli-source-none = 你还没有添加来源。
cli-source-as-before = 未刷新
cli-source-moved = 原为 { $commit }
cli-source-same = 没有新内容
cli-source-skills = { $count } 个技能
cli-source-plugins = { $count } 个插件未获取
cli-source-at = 版本 { $commit }
cli-source-ask-fetch = 没有这个文件夹。要获取 { $url } 吗？[y/N]
cli-source-read-only = { $source } 不是文件夹，而 --fix、--run、--changed 和 --base 只适用于你自己的文件夹。
cli-search-hint = 只搜索你的来源。`skillmark source list` 会列出它们，以及一些可添加的来源。
cli-search-plugin = 位于 { $address } 的插件，安装时获取
cli-search-total = { $total ->
        [0] 没有匹配的技能。
       *[other] { $total } 个技能。
    }{ $more ->
        [0] {""}
       *[other] { $more } 个未显示。
    }
cli-search-installed = 已安装
cli-search-risk = { $more ->
        [0] { $label }
       *[other] { $label }及另外 { $more } 项
    }
cli-search-cost = 常驻约 { $always } 个 token，使用时 { $used } 个
cli-search-overlap = 与你的 { $name } 重叠（{ $percent }% 的用词相同）
cli-search-namesake = 你已有另一个同名技能
cli-exported = 已写入 { $path }，含 { $count } 个文件。
cli-export-left-out = 未包含 { $path }：它是私密文件，或指向技能之外的链接。

picker-source-folder = 选择技能文件夹
picker-source-archive = 选择 .zip 或 .skill 文件
picker-export = 导出技能
picker-patch = 保存补丁
