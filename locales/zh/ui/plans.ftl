plans = 计划
plans-none = 没有智能体在执行计划
plans-none-text = 智能体在你添加的项目中运行“skillmark plan”后，进度会实时显示在这里。技能目录中的 plan-and-dispatch 技能会教它怎么做。
plans-live = 进行中的运行
plans-unreadable = 无法读取
plans-not-recorded = 未记录

plans-summary = 进度
plans-started = 开始于 { $time }
plans-updated = 最后变更于 { $time }
plans-closed = 已关闭
plans-paused = 已暂停：{ $reason }
plans-done = 已完成 { $done }/{ $total }
plans-blocked = { $blocked } 个受阻
plans-debt = { $unreviewed } 个未审阅
plans-final-review = 已完成最终审阅
plans-preflight = 预检回答
plans-preflight-review = 审阅
plans-preflight-workspace = 工作区
plans-model = 模型
plans-effort = 推理强度
plans-record = 记录

plans-views = 视图
plans-view-board = 看板
plans-view-graph = 依赖图
plans-view-plan = 计划
plans-findings = （{ $findings } 个发现项）
plans-view-ledger = 台账
plans-view-closed = 已关闭的运行

plans-status-todo = 待办
plans-status-active = 进行中
plans-status-review = 审阅中
plans-status-blocked = 受阻
plans-status-done = 已完成
plans-status-unknown = 未知
plans-no-tasks = 此运行还没有任务。智能体导入计划后就会出现。
plans-no-graph = 所有任务都没有依赖或路径，因此顺序未知
plans-wave = 下一批次：{ $tasks }
plans-wave-serial = 下一批次：{ $tasks }{ $count ->
        [1] {""}
       *[other] ，逐个进行
    }
plans-wave-flip = 下一步：单独运行开关任务 { $tasks }
plans-wave-flip-in-flight = 开关任务进行期间不会开始其他任务
plans-wave-none = 暂时没有可以开始的任务
plans-next = 下一步
plans-flip = 开关任务
plans-flip-text = 唯一负责启用新行为的任务，须单独运行。
plans-unreviewed = 未审阅
plans-waits = 任务等待的原因
plans-wait-needs = 需要 { $tasks } 提供的 { $symbols }
plans-wait-unoffered = 需要 { $symbols }，但没有任务提供
plans-wait-alone = 等到没有其他就绪或进行中的任务时，单独运行
plans-wait-flip = 等待单独运行的开关任务
plans-wait-in-flight = 与进行中的 { $task } 都涉及 { $paths }
plans-wait-in-wave = 与排在前面的 { $task } 都涉及 { $paths }
plans-graph-key = 箭头指向有依赖的任务，依赖满足后变为实线。可由其他箭头推出的箭头已省略。
plans-graph-loose = 与其他任务无关联
plans-graph-large = 依赖图最多绘制 { $most } 个任务。

plans-task-status = 状态
plans-reviewed = 已审阅
plans-reviewed-text = 1 档及以上的任务完成后，在开启此项之前都算作未审阅。
plans-task-waits = 等待
plans-task-needs = 需要
plans-need-from = { $symbol }（来自 { $tasks }）
plans-task-offers = 提供
plans-task-touches = 涉及
plans-task-tier = 档位
plans-tier = { $tier }：{ $tier ->
        [0] 带测试的新代码，且没有任务依赖它
        [1] 修改现有代码，或有其他任务依赖它
        [2] 没有测试
       *[other] 开关任务，或要求审阅
    }
plans-task-base = 基准提交
plans-task-commit = 提交
plans-diff = { $count ->
        [0] 没有文件变更
       *[other] { $count } 个文件有变更
    }
plans-diff-left-out = 还有 { $count } 个未显示。
plans-diff-later = 有了基准提交和提交后，变更会显示在这里。

plans-no-plan = 此运行没有指定计划文件。
plans-error = 错误
plans-warning = 警告
plans-line = 第 { $line } 行

plans-elapsed = 用时
plans-tool-calls = 工具调用
plans-tokens = Token
plans-agent = 智能体
plans-share = Token 占比
plans-main = 主对话
plans-token-kinds = 来自 Claude Code 的会话记录。Token：输入 { $input }，输出 { $output }，缓存读取 { $cache_read }，缓存写入 { $cache_written }。
plans-seconds = { $seconds } 秒
plans-minutes = { $minutes } 分 { $seconds } 秒
plans-hours = { $hours } 小时 { $minutes } 分

plans-status-line-open = 状态栏…
plans-status-line-title = 在 Claude Code 中显示进度
plans-status-line-text = 运行期间，Claude Code 的输入框下方会用三行显示进度。只更改这一项设置，可在“历史”中撤销。
plans-status-line-there = Claude Code 的状态栏已在显示计划进度。
plans-status-line-add = 添加到状态栏
