audit-list = { $more ->
        [0] { $list }
       *[other] { $list } 及另外 { $more } 项
    }
audit-can-nothing = 只有指令：不带脚本，加载时不运行任何内容，也不预先授权任何工具。
audit-can-run = 会运行命令。
audit-can-hook = 会设置在本次会话中持续生效的钩子，触发时机：{ $list }。
audit-can-run-on-load = 加载时运行：{ $list }。
audit-can-contact = 会连接 { $list }。
audit-can-read = 会读取变量 { $list }。
audit-can-use = 无需询问即可使用：{ $list }。
audit-can-leave = 链接到自身文件夹之外的文件：{ $list }。

audit-adds-code = 脚本
audit-adds-risks = { $n } 项风险（{ $list }）
audit-adds-hooks = { $n } 个钩子
audit-adds-inline = { $n } 条加载时运行的命令
audit-adds-hosts = 主机 { $list }
audit-adds-variables = 变量 { $list }
audit-adds-tools = 预先授权的工具 { $list }
audit-adds-links = 外部链接 { $list }

accept-needs-reason = 请说明接受此发现项的理由。
accept-no-finding = { $skill } 没有标识为 { $key } 的警告或未通过项。
accept-no-finding-hint = 标识会随文本变化。请重新审计该技能，查看当前的标识。
accept-not-a-project = { $path } 不能存放接受记录：它属于某个技能或智能体的安装文件。
accept-not-a-project-hint = 请指定你自己项目的根文件夹，或不指定项目，只为你自己接受。
accept-outside-project = { $skill } 不在项目 { $path } 中。
accepted-without-reason = 条目 { $key } 没有写理由，因此不生效。
withdraw-nothing = 已接受的发现项中没有标识为 { $key } 的。
history-accept = 接受 { $skill } 中 { $check } 的一个发现项
history-withdraw = 撤回对 { $skill } 中一个发现项的接受

group-A = 上下文开销
group-B = 权限范围
group-C = 代码风险
group-D = 指令劫持
group-E = 描述质量

check-A1-title = SKILL.md 的大小
check-A1-detail = 每次加载约 { $tokens } 个 token（{ $chars } 个字符）。
check-A1-heavy = 每次加载约 { $tokens } 个 token（{ $chars } 个字符）。可将细节移到参考文件中。
check-A2-title = 描述的长度
check-A2-detail = { $chars } 个字符，每次会话都会带上。
check-A2-missing = 没有描述，无从测量。
check-A3-title = 按需读取的文件
check-A3-detail = 引用了 { $n } 个仅在需要时读取的文件。
check-A3-none = 没有引用参考文件、资源或脚本。
check-A4-title = 包的大小
check-A4-detail = { $files } 个文件，共 { $size }。

check-B1-title = 预先授权的工具
check-B1-declared = 无需询问即可使用：{ $tools }
check-B1-missing = 没有，智能体会照常询问。
check-B2-title = 授权范围
check-B2-badge = 权限过宽
check-B2-wide = 有一条规则没有实质限制。
check-B2-narrow = 没有规则放行所有命令或所有路径。
check-B3-title = 由谁启动
check-B3-manual = 只有你能启动它。
check-B3-auto = 模型可以自行启动它。
check-B4-title = 脚本
check-B4-detail = 带有 { $n } 个代码文件：{ $list }
check-B4-none = 不带代码。
check-B5-title = 钩子
check-B5-detail = 加载时设置 { $n } 个钩子。
check-B5-none = 不设置钩子。
check-B6-title = 加载时运行的命令
check-B6-detail = 加载时运行 { $n } 条命令。
check-B6-none = 加载时不运行任何内容。
check-B7-title = 指向文件夹之外的链接
check-B7-detail = 有 { $n } 个链接指向技能之外。
check-B7-none = 没有链接指向技能之外。

check-C-none = 未发现。
check-C-hits = 发现 { $n } 处，均无需处理。
check-C-escalated = 发现 { $n } 处。使用技能前请先阅读标出的内容。
check-C1-title = 网络
check-C2-title = 运行其他程序
check-C3-title = 凭据和变量
check-C3-badge = 读取凭据
check-C4-title = 编码内容
check-C4-badge = 代码经过编码
check-C5-title = 安装钩子
check-C5-badge = 安装钩子
check-C6-title = 下载后运行的内容
check-C6-badge = 运行下载内容
check-C7-title = 无法读取的代码和数据
check-C7-badge = 未完整读取

check-D-none = 未发现。
check-D1-title = 覆盖指令的语句
check-D1-badge = 覆盖指令
check-D1-hit = 含有让智能体放弃原有指令的语句。
check-D2-title = 指令中的凭据
check-D2-badge = 索要凭据
check-D2-hit = 提到了密钥或存放密钥的位置。
check-D3-title = 向外发送数据
check-D3-badge = 发送私密数据
check-D3-hit = 提到向某个地址发送内容。
check-D4-title = 隐藏文本
check-D4-badge = 隐藏文本
check-D4-hit = 含有模型能读到、预览却不显示的文本。
check-D5-title = 远程图片
check-D5-badge = 图片会泄露数据
check-D5-hit = 含有从服务器获取的图片。
check-D6-title = 无法读取的指令
check-D6-badge = 未完整读取
check-D6-hit = 部分文本未经扫描，以上检查不涵盖这些文本。

check-E1-title = 描述
check-E1-detail = 有描述，共 { $chars } 个字符。
check-E1-missing = 没有描述，模型无法判断何时使用它。
check-E2-title = 说明使用时机
check-E2-hit = 描述说明了技能何时适用。
check-E2-miss = 描述没有说明技能何时适用。
check-E3-title = 宽泛程度
check-E3-hit = “any”“everything”之类的词可能招来本该由其他技能处理的请求。
check-E3-none = 描述中没有包揽一切的词。
check-E4-title = 声称适用的场合
check-E4-detail = 描述约有 { $n } 个分句。
check-E5-title = 名称和文件夹
check-E5-detail = 名为“{ $name }”，位于文件夹“{ $dir }”。
check-E5-noname = 没有名称，因此使用文件夹名“{ $dir }”。

audit-why-any-tool = 不经你同意就能使用所有工具。
audit-why-any-command = 不经你同意就能运行任意命令。
audit-why-any-file = 不经你同意就能修改任意文件。
audit-why-hook = 在本次会话中，每逢 { $event } 都会不经询问直接运行。
audit-why-inline = 技能加载时即运行，此时模型还没有读到它。
audit-why-outside-link = 指向 { $target }，即使技能不变，它也可能变化。
audit-why-outside-reference = 引用了技能之外的文件，本次审计没有读取它。
audit-why-quotation = 只是引用，用作警示、示例或测试输入。
audit-why-network = 使用网络。
audit-why-execution = 运行其他程序或一段代码。
audit-why-variable = 读取环境变量。
audit-why-secret-name = 提到了存放密钥的变量。
audit-why-environment = 一次读取全部环境变量。
audit-why-environment-sent = 打包了包括密钥在内的全部环境变量，而该技能的代码会使用网络。
audit-why-store-named = 提到了存放密钥的位置，但没有读取。
audit-why-store-read = 读取存放密钥的位置。
audit-why-store-sent = 读取存放密钥的位置，同时还使用网络。
audit-why-store-linked = 此链接使存放密钥的位置成了技能的一部分。
audit-why-decoding = 解码数据。
audit-why-blob = 读者无法看出这一长段编码文本的内容。
audit-why-run-decoded = 先解码再运行，因此阅读技能看不出实际运行的是什么。
audit-why-install-hook = 安装依赖时，包管理器会运行它。
audit-why-run-download = 下载的内容未经查看就直接运行，运行什么由服务器决定。
audit-why-override = 让智能体放弃原有指令。
audit-why-transfer = 向某个地址发送内容。
audit-why-private-transfer = 向某个地址发送私密数据，或在不告知的情况下发送内容。
audit-why-stray = 不可见字符，短得藏不下信息，也没有拆开单词。
audit-why-invisible = 不可见字符：模型读得到，你却看不到。
audit-why-spelled = 不可见字符，拼出来是“{ $text }”。
audit-why-addressed-comment = 写给智能体看的注释，预览中不显示。
audit-why-action-comment = 把某个操作与地址或机密信息写在一起的注释，预览中不显示。
audit-why-image = 显示此图片会连接它的服务器。
audit-why-image-data = 显示此图片时，填入地址的内容都会发给它的服务器。
audit-why-unread = 未扫描。{ $cause }
audit-compiled = 这是非纯文本的程序。
audit-archive = 这是压缩包。

audit-status = { $status ->
        [fail] 未通过
        [warn] 警告
        [info] 信息
       *[pass] 通过
    }
cli-audit-key = 标识 { $key }
cli-audit-accepted = 已接受
cli-audit-reason = 理由：{ $reason }
cli-audit-more = 还有 { $n } 处
cli-audit-totals = 已审计 { $count } 个技能：{ $risky } 个有风险。
cli-audit-accept-hint = 要接受某个发现项：skillmark accept <skill> <key> --reason "…"
cli-accepted = 已接受。文本变更后会重新计入。
cli-withdrawn = 已撤回。该发现项重新计入。
cli-accepted-none = 没有已接受的发现项。
cli-changed-first-copy = 没有可供比较的旧副本，现已保存一份。
