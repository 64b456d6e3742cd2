projects-no-manifest = 没有此文件。可用 `skillmark project init` 创建。
projects-foreign-manifest = 这是其他程序的文件，而项目需要使用这个文件名。请将它重命名，或在其他文件夹中初始化项目。
projects-manifest-heading = 请编辑 .ai-hub/ 下的源文件，然后运行 `skillmark project sync`。
projects-manifest-version = `version` 必须是 2。
projects-not-yaml = 不是有效的 YAML：{ $cause }
projects-not-a-map = 必须是键到值的映射。
projects-damaged-text = 这一行含有不是有效文本的字节。请将文件保存为 UTF-8。
projects-key-missing = 缺少 `{ $key }`。
projects-key-unknown = `{ $key }` 不是已知的键。可用的键：{ $known }。
projects-repeated = `{ $text }` 出现了两次。
projects-wrong-type = `{ $key }` 必须是{ $wanted ->
        [map] 映射
        [list] 列表
        [number] 不小于 1 的整数
        [flag] {" "}true 或 false
       *[text] 文本
    }。
projects-not-one-of = `{ $key }` 必须是以下之一：{ $known }。
projects-too-short = `{ $key }` 至少要有 { $least } 个字符。
projects-not-an-id = `{ $text }` 不是有效的 ID：只能用小写字母、数字和连字符，且以字母开头。
projects-not-a-rule-id = `{ $text }` 不是规则文件夹下的规则路径。
projects-path-leaves = `{ $text }` 不是项目内的路径。
projects-link-leaves = 它的路径经过一个指向文件夹之外的链接。
projects-unknown-target = `{ $text }` 不是已知的目标。可用的目标：{ $known }。
projects-no-target = 项目至少需要一个目标。
projects-cannot-edit = `{ $key }` 的写法（例如使用了别名）无法安全地修改。请手动修改。
projects-record-damaged = 文件已损坏：{ $cause }。请从版本控制中恢复，或删除它重新开始。
projects-record-version = 它的格式版本是 { $version }，此版本的 Skillmark 不支持。

projects-not-a-catalog = 这不是技能目录：其中没有 presets/<id>/preset.yaml。
projects-unknown-preset = 技能目录中没有预设 `{ $id }`。现有：{ $known }。
projects-preset-id = `id` 必须是文件夹名 `{ $folder }`。
projects-extends-cycle = `extends` 形成了循环：{ $chain }。
projects-not-in-catalog = 技能目录中没有{ kind-of-item } `{ $id }`。
projects-dependency-in = { $file } 中的 { $name }
projects-detected = 发现了 { $signs }。
projects-detected-nothing = 这里没有指向特定预设的线索。
projects-detected-tie = 这些预设同样合适：{ $presets }。
projects-catalog-unknown = 未检查选择范围和预设版本：创建项目所用的技能目录不在这里。请用 --catalog 指定。
projects-catalog-away = 未检查选择范围和预设版本：技能目录 { $catalog } 不在本机。请用 --catalog 指定。
projects-catalog-changed = 技能目录有变更，现为版本 { $version }{ $count ->
        [0] {""}
       *[other] ，新增 { $count } 项
    }。可用 `skillmark project upgrade` 引入。
projects-needs-catalog = 此操作需要创建项目所用的技能目录，但它不在这里。请用 --catalog 指定。
projects-preset-version = 项目使用预设 `{ $id }` 的版本 { $stated }，而技能目录中是 { $installed }。请运行 `skillmark project upgrade`。
projects-selection-missing = 使用 `selection: { $selection }` 时，必须发布{ kind-of-item } `{ $id }`。请添加它，或改用 `selection: custom`。
projects-selection-extra = 使用 `selection: { $selection }` 时，不能发布{ kind-of-item } `{ $id }`。请移除它，或改用 `selection: custom`。
projects-seal-absent = `selection: full` 需要 `catalog` 签章。`skillmark project upgrade` 会写入它。
projects-seal-broken = 使用 `selection: full` 的列表在签章后被修改过。请改用 `selection: custom`，或运行 `skillmark project upgrade`。

projects-source-missing = { $path } 不存在。
projects-frontmatter-needs = frontmatter 需要文本类型的 `{ $key }`。
projects-collision = { $first } 和 { $second } 都会写到这里。请重命名其中一个。
projects-link-not-copied = 这是链接，因此不会复制。
projects-agent-key-lost = { $agents } 的 `{ $key }` 不会传给 { $tools }。
projects-rule-matches-nothing = 没有 frontmatter 时，它作用于文件夹 { $id }/，而该文件夹不存在。请为它设置 `paths` 或 `alwaysApply: true`。
projects-rule-holds-region = 它含有 AGENTS.md 中文本块的标记，因此不能放入该文本块。
projects-opencode-scoped-rules = OpenCode 只加载适用于所有文件的规则。
projects-pi-rules = Pi 以提示词的形式接收规则，只有按名称调用时才生效。
projects-codex-limit = 规则的总大小超过了 Codex 默认读取的 { $limit } KiB。
projects-server-needs = 服务器的 `client` 需要 `url` 或 `command`。
projects-no-mcp = { $tool } 没有 MCP 设置，因此不会得到这些服务器。

projects-state-current = 与 { $source } 一致。
projects-state-foreign = 由其他工具从 { $source } 生成。Skillmark 无法生成它，因此不作处理。
projects-state-missing = 尚未从 { $source } 生成。
projects-state-outdated = 落后于 { $source }。
projects-state-mode = 它的可执行位与 { $source } 不同。
projects-state-unowned = 它与 { $source } 不同，且锁文件未表明它是同步写入的。
projects-state-obsolete = 已没有源文件生成它。
projects-state-obsolete-edited = 已没有源文件生成它，且它被手动修改过。
projects-state-hand-edited = 被手动修改过。它的源文件是 { $source }。
projects-state-symlink = { $link } 是链接，同步绝不会替换链接或经由链接写入。请移除该链接。
projects-state-of-server = 服务器 `{ $id }`：{ $message }
projects-inventory-outdated = 与 manifest.yaml 不符。
projects-lock-absent = 没有锁文件：项目尚未同步。
projects-lock-outdated = 其中这些记录需要更新：{ $first }{ $others ->
        [0] {""}
       *[other] {" "}及另外 { $others } 项
    }。

projects-already-set-up = 此文件已存在，且内容不同。请使用 `project add` 和 `project remove`，或用 --force 替换它。
projects-is-a-catalog = 此文件夹本身就是技能目录。如果仍要在这里同步，请加上 --force。
projects-nowhere = 技能目录中没有{ kind-of-item } `{ $id }`，{ $path } 也不存在。
projects-nowhere-no-catalog = { $path } 不存在。要从技能目录复制{ kind-of-item } `{ $id }`，请用 --catalog 指定技能目录。
projects-not-listed = 其中没有列出{ kind-of-item } `{ $id }`。
projects-now-custom = { $key } 的选择范围现为 custom，升级时不会再添加新项。
projects-source-kept = 它不再发布。其文件并非全是技能目录的原样副本，因此予以保留。
projects-left-catalog = 技能目录中已没有它。它将作为项目自己的内容保留。
projects-not-generated = 这不是同步写入的文件。
projects-carry-no-edit = 这不是被手动修改过的生成文件。
projects-carry-both-changed = 它的源文件 { $source } 也有变更，两者无法合并。请直接修改源文件。
projects-carry-key = 对 `{ $key }` 的这处修改在源文件中没有对应的位置。请先还原它，再写回其余修改。
projects-carry-aside = 这一行是生成的，对它的修改在源文件中没有对应的位置：{ $line }
projects-carry-sections = 每条规则都必须留在自己的标记行之下，且第一个标记行之上不能有文本。
projects-carry-server = 服务器 `{ $id }` 只有 url、command 及其参数可以写回。请直接修改源文件。
projects-summary = { $action ->
        [init] 初始化 { $project }
        [add] 将 { $items } 添加到 { $project }
        [remove] 从 { $project } 移除 { $items }
        [upgrade] 升级 { $project }
        [carry] 将修改写回 { $project } 的源文件
       *[sync] 同步 { $project }
    }
projects-none-here = { $path } 中没有 manifest.yaml。
projects-none-here-hint = 请在那里运行 `skillmark project init`，或指定项目的文件夹。
projects-catalog-not-added = 已添加的来源中没有 { $catalog } 这个技能目录。
projects-conflicts-open = { $count } 个文件有冲突待解决，因此未做任何更改。
projects-conflicts-open-hint = 请用 --keep-mine、--keep-both、--take-theirs 或 --resolve PATH=FILE 解决。
projects-changed-since = 此次预览之后，项目有变更。

cause-drift = 未同步的项目
projects-row-settings = MCP 和设置
projects-step-edited = { $path } { $others ->
        [0] 被手动修改过。
       *[other] 及另外 { $others } 个文件被手动修改过。
    }
projects-step-behind = { $count } 个生成的文件与源文件不一致。
projects-generated = 此副本是生成的，它的源文件是 { $source }。
projects-generated-hint = 请编辑源文件，然后运行 `skillmark project sync`。
projects-list-generated = 生成的
projects-show-copies = 生成的副本

projects-cli-title = { $stage ->
        [none] 无需更改。
        [done] 已完成：{ $summary }
       *[would] 将执行：{ $summary }
    }
projects-cli-ask = 执行这些更改吗？[y/N]
projects-cli-preset = 预设：{ $id }。{ $reason }
projects-cli-counts = 写入 { $written } 个，保留 { $kept } 个，冲突 { $collisions } 个
projects-cli-yours = 保留你的
projects-cli-refused = 解决这些问题之前，无法写入任何内容
projects-cli-left = 保持原样
projects-cli-notices = 说明
projects-cli-not-rendered = { $count } 个由其他工具生成，其源文件不在这里，不作处理
projects-cli-without-base = { $count } 个找不到技能目录中的原始版本，因此每处差异都算冲突
projects-cli-in-sync = 已同步：{ $count } 个生成的文件。
projects-cli-problems = { $count } 个问题
projects-cli-invalid = 无效
projects-cli-unreadable = 无法读取
projects-cli-missing = 缺失
projects-cli-hand-edited = 手动修改过
projects-cli-outdated = 待更新
projects-cli-obsolete = 已废弃
projects-cli-symlink = 符号链接
projects-cli-lock = 锁文件
projects-cli-sync-hint = `skillmark project sync` 会更新各工具的文件。
projects-cli-carry-hint = `skillmark project carry` 会将手动修改写回源文件；`skillmark project sync --force` 则会丢弃它。
projects-cli-force-hint = 加上 --force 可继续，并会保留备份供 `skillmark undo` 使用。
projects-cli-would-discard = 这会丢弃你在 { $paths } 中写的内容。
projects-cli-ids-need-custom = --{ $kind } 指定了具体条目，这要求选择范围为 `custom`。
