host-unknown = 没有名为“{ $name }”的宿主。可选：{ $known }。
host-unable = { $host } 无法运行这类试验。
host-unable-advice = 请选择其他宿主，例如 claude-code 或 codex。
host-no-backend = 无法为 { $host } 选择后端。
host-no-backend-advice = 请不要指定后端。将使用智能体自身设置中的提供商。
host-bad-url = 后端不是 http 或 https URL。
host-url-has-secret = 后端的 URL 含有用户名、密码或查询参数，而它会随运行记录一起保存。
host-url-advice = 后端请只填基础 URL，例如 http://localhost:11434/v1。密钥应放在环境变量中。
host-claude-on-gateway = { $backend } 是网关，可能会用其他模型代替“{ $model }”作答。
host-claude-on-gateway-advice = 请使用网关自己对该模型的命名，这样结果中记录的模型才准确。
host-bad-settings = { $path }：{ $cause }
host-bad-settings-advice = 请修复该文件，其中可能配置了智能体的登录方式。

host-not-on-path = PATH 中没有名为 { $program } 的程序。
host-not-at = { $host } 不在 { $path }。
host-no-version = { $path } 没有报告版本：{ $cause }
host-cannot-start = 无法启动 { $host }：{ $cause }
host-missing-advice = 请安装 { $host }，或在设置中指定其程序的路径。

host-no-workspace = 无法准备试验文件夹：{ $cause }
host-no-workspace-advice = 请确认已设置 HOME，且 TMPDIR 指向它之外的可写文件夹。
host-no-home = 没有主文件夹
host-no-folder-outside-home = 主文件夹之外没有临时文件夹
host-file-outside = 用例的文件“{ $path }”会落在试验文件夹之外。
host-file-is-settings = 用例的文件“{ $path }”会被智能体或 git 当作设置读取。
host-file-advice = 请在用例中为该文件换一个路径。
host-cannot-pack = 无法为试验复制 { $path }：{ $cause }
host-pack-advice = 请修复或移除它。链接可以换成目标文件的副本。
host-link-outside = 它是指向 { $target } 的链接，而目标是隐藏文件或在技能的仓库之外
host-skill-too-large = 技能及其所需文件超过 { $limit } MiB 的上限

host-edits-only = { $host } 只能编辑试验文件夹中的文件，没有运行任何命令。{ $cause }
host-codex-no-commands = Codex 无法运行任何命令，连读取技能也不行。{ $cause }
host-sandbox-none = 它在此系统上没有沙箱。
host-sandbox-container = 它的沙箱需要容器，而 Skillmark 不会启动容器。
host-sandbox-needs = 要使用它的沙箱，请安装：{ $packages }。
host-sandbox-broken = 它的沙箱在本机无法启动：{ $cause }

host-saw-others = { $host } 列出了本应隐藏的技能：{ $skills }
host-saw-others-advice = 它们可能来自管理员或新版本的智能体。请停用它们，或在与其他技能并存的条件下测量。
host-hid-skill = { $host } 没有列出 { $skill }，因此试验测不到它。
host-hid-skill-advice = 请对该技能运行 `skillmark show`，查看此智能体为何不加载或不提供它。
host-baseline-read-skill = 在不用技能的试验中，智能体找到并读取了 { $skill }。
host-read-evidence = 智能体打开了技能的评测或黄金样例。
host-read-advice = 请查看它的步骤，并从用例中删去所有指向已安装技能的路径。
host-no-listing = { $host } 没有报告它能看到哪些技能：{ $cause }
host-unconfirmed = { $host } 没有显示它的技能，因此未能确认隔离。

host-reported = { $host }：{ $text }
host-unfinished = { $host } 未给出结果就停止了。{ $cause }
host-timeout = { $host } 未在 { $seconds } 秒内完成。
host-unknown-events = { $host } 发送了 Skillmark 不认识的事件，已跳过：{ $events }
host-unknown-ending = { $host } 没有给出 Skillmark 能识别的结果。它发送了：{ $events }
host-exit-code = 退出码为 { $code }。
host-exit-signal = 它被信号终止。
host-exit-time = 耗时过长。
host-exit-flood = 输出超过 { $limit } MiB 的上限。
host-no-key = 未设置 { $variable }。
host-codex-keyring = Codex 的登录信息保存在密钥环中，试验无法访问。
host-codex-keyring-advice = 请在它的 config.toml 中设置 cli_auth_credentials_store = "file" 并运行 `codex login`，或设置 CODEX_API_KEY。
host-login-advice = 请在终端中启动 `{ $program }` 并登录，或检查它的 API 密钥，然后重试。
host-key-advice = 请在 { $variable } 中设置有效的密钥，然后重试。
host-quota-advice = 请等待限额重置或充值，然后继续运行。
host-timeout-advice = 请检查与模型的连接，然后继续运行。
host-error-advice = 请确认 `{ $program }` 在终端中能用此模型作答，然后继续运行。
host-unreadable-advice = 此版本的智能体可能太旧或太新。请更新它和 Skillmark，或在设置中指定其他版本的路径。

host-api-no-url = api 宿主没有地址：既未指定后端，也未设置 OPENAI_BASE_URL。
host-api-no-model = api 宿主需要模型名称。
host-api-no-model-advice = 请按服务器的命名指定模型。
host-api-unreachable = 无法连接端点：{ $cause }
host-api-bad-reply = 端点的回复不是 chat completion 格式。
host-api-advice = 请确认服务器正在运行，且 URL 和模型名称正确。
host-api-binary = 用例的文件“{ $path }”不是文本，而 api 宿主只能发送文本。
host-api-cut = 有回答达到服务器的 token 上限，已被截断。
