catalog = 技能目录
catalog-search = 搜索你的来源
catalog-view = 显示
catalog-source = 来源
catalog-all-sources = 全部来源
catalog-total = { $count } 个技能
catalog-only-built-in = 这些是 Skillmark 自带的技能。添加来源可找到更多。
catalog-see-suggested = 查看常用来源
catalog-no-matches = 只搜索你已添加的来源。
catalog-more = 显示更多（还有 { $rest } 个）
catalog-install-all = 安装全部 { $count } 个…
catalog-plugins = 其他仓库中的插件
catalog-plugins-text = 获取后才会显示其中的技能
catalog-fetch = 获取
catalog-fetch-named = 获取 { $name }

offer-install = 安装…
offer-add-agents = 添加智能体…
offer-faulty = 无法安装
offer-risk = { $more ->
        [0] { $label }
       *[other] { $label } +{ $more }
    }
offer-cost = 每次对话约占 { $always }，使用时再加 { $used }
offer-no-overlap = 与你的技能没有重叠
offer-namesake = 你已有同名技能
offer-overlap = 与你的 { $name } 重叠（{ $share }）
offer-overlaps = 与你的技能对照
offer-see-mine = 查看已有的
offer-findings = 审计标出的问题
offer-to-do = 距下一等级还差什么
offer-extras = 附带内容
offer-folder = 文件夹
offer-plugin = 插件

sources = 来源
sources-yours = 你的来源
sources-suggested = 常用来源
sources-suggested-text = 添加之前不会获取任何内容
sources-kind = { $kind ->
        [git] Git 仓库
        [folder] 文件夹
        [archive] 压缩包
       *[built_in] Skillmark 内置
    }
sources-pinned = 版本 { $commit }
sources-fetched = 获取于 { $time }
sources-problems = { $count } 个问题
sources-refresh = 刷新
sources-refresh-named = 刷新 { $name }
sources-refresh-all = 全部刷新
sources-remove-title = 移除来源 { $name }？
sources-remove-text = 从中安装的技能会保留，并且仍可更新。
sources-fetching = 正在获取 { $source }…
sources-stop = 停止
sources-add-open = 添加来源
sources-add-title = 添加来源
sources-add = 添加
sources-add-named = 添加 { $name }
sources-address = 地址
sources-address-example = owner/repo
sources-address-hint = owner/repo、git URL 或 GitHub 上某个文件夹的地址。添加来源不会安装任何内容。
sources-local = 或从本机选择：
sources-pick-folder = 文件夹…
sources-pick-archive = 压缩包…
