desktop-name = Skillmark
desktop-usage =
    用法：skillmark-desktop [--hidden] [--lang en|zh|ja] [FOLDER]

    打开 Skillmark；如果已在运行，则切换到它的窗口。

      FOLDER     添加并显示这个技能文件夹
      --hidden   启动到托盘（如果有托盘）
      --lang     使用此语言，不论“设置”中选了什么
desktop-unexpected-argument = 无法识别的参数：{ $argument }
desktop-already-running = 已有 Skillmark 在使用此数据文件夹。请使用它的窗口或托盘图标。
desktop-data-unusable = 无法使用数据文件夹 { $folder }：{ $cause }
desktop-cannot-start = Skillmark 无法启动

tray-open = 打开 Skillmark
tray-quit = 退出
tray-all-clear = 没有待处理的事项
tray-attention = 收件箱中有 { $count } 项
tray-skill = { $name }：{ $text }
tray-more = 还有 { $count } 项…

picker-folder = 添加技能文件夹
picker-host = 选择 { $host } 的程序
picker-report = 保存报告
picker-signers = 信任 allowed_signers 文件中的密钥
desktop-link-refused = 只能打开 http 和 https 链接。
desktop-project-unknown = 该文件夹不是你的项目。
desktop-project-unknown-hint = 请先用“添加文件夹”添加它。
desktop-cannot-open = 无法打开 { $target }：{ $cause }
desktop-autostart-failed = 无法更改“登录时启动”：{ $cause }
desktop-command-failed = Skillmark 遇到内部错误：{ $cause }
desktop-no-editor = 没有设置用于打开纯文本的程序
