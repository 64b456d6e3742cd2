general = 通用
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
language = 语言
language-system = 自动
language-text = 用于窗口、托盘和命令行。
language-fixed = 目前由 --lang 或 SG_LANG 决定。不带它们启动 Skillmark 时，此选项才会生效。
notifications = 通知
notifications-text = 结果过时或已安装的技能出现风险时，发送桌面通知。
close-to-tray = 关闭到托盘
close-to-tray-text = 窗口关闭后继续监视。
close-to-tray-none = 此桌面没有托盘，关闭窗口即退出 Skillmark。
start-at-login = 登录时启动
start-at-login-text = 登录后立即开始监视我的技能。

settings-context = 上下文和使用情况
read-usage = 统计技能使用次数
read-usage-text = 读取智能体的会话记录，只保存次数和日期。关闭后会清除统计。
context-window = 上下文窗口
context-window-text = 智能体的技能列表预算按其模型窗口的一定比例计算。
context-window-usual = 各智能体的默认大小

folders = 项目和文件夹
folders-none = 尚未添加。智能体自己的文件夹始终会被读取。
folders-text = 在这里移除文件夹不会影响其中的文件。
folder-missing = 未找到
rescan = 重新扫描

agents-here = 本机的智能体
agents-none = 未找到。
agents-others = Skillmark 支持的其他智能体（{ $count }）

own-key = 你的密钥
key-state-none = 你还没有密钥。首次批准时会生成，届时可设置口令。如果没有口令，任何以你的身份运行的程序都能使用该密钥。
key-state-unprotected = 你的密钥没有口令，任何以你的身份运行的程序（包括智能体）都能用它以你的名义批准。
key-state-protected = 你的密钥设有口令，批准时需要输入。
own-key-share = 同事通过 allowed_signers 文件接受这一行后，你的批准在对方那里会显示为已签章。

signers = 受信任的签名者
signers-text = 用这些密钥做出的批准算作已签章，其他密钥的则标为未验证。
signers-add = 接受 allowed_signers 文件
signers-accepted = { $count ->
        [0] 该文件中没有新密钥
       *[other] 已接受 { $count } 个密钥
    }
signer-remove-title = 不再信任 { $name }？
signer-remove-text = 用此密钥做出的批准将标为未验证。

data-folder = 数据文件夹
log-text = 日志记录 Skillmark 做了什么、哪里出了错，只保存在本机。
log-open = 打开日志
