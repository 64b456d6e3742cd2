hosts = 运行评测的智能体
hosts-looking = 本机的智能体
hosts-none = 未找到可运行评测的智能体
hosts-none-text = 请安装并登录 Claude Code、Codex、Gemini CLI 或 OpenCode。如果已经安装，或有提供 OpenAI 兼容地址的模型，请在“设置”中指明位置。
hosts-look-again = 重新查找
host-name = { $host ->
        [claude-code] Claude Code
        [codex] Codex
        [gemini] Gemini CLI
        [opencode] OpenCode
        [codebuddy] CodeBuddy
        [codewhale] Codewhale
       *[other] { $host }
    }
host-not-found = 未找到
host-untested = Skillmark 尚未与此程序一起测试过。
host-untested-tag = 未经测试
host-pick = 选择程序…
host-pick-named = 为 { $label } 选择程序
host-forget = 使用 PATH
host-forget-named = 为 { $label } 使用 PATH
api-endpoint = OpenAI 兼容端点
api-endpoint-text = 用于起草、评分和纯文本任务。密钥从 OPENAI_API_KEY 读取。
api-endpoint-example = 例如 http://localhost:11434/v1
api-endpoint-save = 保存

run-open = 运行评测…
rerun = 重新运行
rerun-named = 重新运行 { $name }
rerun-stale = 重新运行全部过时项
queue = 评测
queue-run = 为当前显示的技能运行评测…
queue-draft = 为当前显示的技能起草用例…
run-title = { $count ->
        [1] 运行评测
       *[other] 为 { $count } 个技能运行评测
    }
run-what = 测量内容
run-kind-text = { $kind ->
        [triggers] 智能体是否在该用时选用此技能，不该用时不用？
        [gain] 用了技能后，智能体是否更常满足 evals/contracts.json 中的契约？
        [suite] 由独立的裁判评分，评测对象能否通过其 .feature 套件中的场景？
        [behaviour] 在 evals/cases.yaml 的场景中，用技能时是否完成得好，且优于不用技能？评分器不知道哪份用了技能。
        [probe] 同一个请求，用技能和不用技能各运行一次，由你比较。
       *[tasks] 在技能的任务和已批准的黄金样例上，智能体用技能是否比不用做得更好？
    }
run-host = 智能体
run-model = 模型
run-backend = 后端 URL
run-host-default = 沿用智能体的设置
run-default-model = 默认模型
run-selection = 运行范围
run-selection-all = 全部
run-selection-stale = 仅已过时的
run-selection-missing = 仅从未运行的
run-selection-stale_or_missing = 已过时或从未运行的
run-repeat = 重复次数
run-usual = 默认
run-queries = 查询
run-queries-auto = 你写的，没有则起草
run-queries-author = 你写的
run-queries-drafted = 起草的
run-queries-redrafted = 重新起草
run-depth = 起草深度
run-depth-quick = 快速：1 组
run-depth-standard = 标准：2 组
run-depth-deep = 深入：3 组
run-neighbours = 同时测试与我的其他技能并存的情况
run-neighbours-text = 每条查询再运行一次，看哪个技能会取代它。
run-more = 限额和评分
run-workers = 并行试验数
run-max-trials = 试验次数上限
run-max-cost = 费用上限（美元）
run-no-limit = 不限
run-not-a-count = 请输入大于 0 的整数。
run-not-an-amount = 请输入金额，例如 2.50。
run-judge = 用于起草和评分的模型
run-judge-same = 同一个模型
run-fresh-baseline = 重新测量不用技能的情况
run-fresh-baseline-text = 否则，只要用例和条件相同，就沿用以往的运行。
run-commands = { $name } 自带命令
run-allow-commands = 允许这些命令
run-allow-commands-text = 它们将以你的权限在本机运行。
run-start = 开始
resume = 继续…
resume-title = 继续运行
resume-text = 已完成的试验会保留，其余的在相同条件下运行。
resume-start = 继续
estimate-waiting = 正在估算…
estimate-needs-numbers = 改正数字后即可查看估算。
estimate-nothing = 没有需要测量的内容
estimate-total = { $isForecast ->
        [yes] 约 { $trials } 次试验
       *[no] { $trials } 次试验
    }，约 { $minutes } 分钟
estimate-calls = { $calls } 次模型调用，使用你自己的账户。
estimate-skill = { $trials } 次试验{ $reused ->
        [0] {""}
       *[other] ，另有 { $reused } 次来自以往的运行
    }

job-stop = 停止
job-stop-named = 停止 { $title }
job-waiting = 排队中
job-drafting = 准备中
job-count = { $done } / { $total }
job-errors = { $errors } 个错误
job-place = 第 { $place }/{ $count } 个技能
job-measured = 已测量 { $valid }/{ $planned }
job-ended = { $kind }{ $ending ->
        [stopped] 已提前停止
        [interrupted] 已停止
        [failed] 失败
       *[done] 已完成
    }
