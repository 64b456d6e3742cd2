plan-no-run = { $path } 中没有进行中的运行。
plan-no-run-hint = 可用 `skillmark plan init --topic TOPIC --channel deep` 开始一个。
plan-already-live = { $path } 中已有进行中的运行“{ $topic }”。
plan-already-live-hint = 请用 `skillmark plan close` 结束它，或加上 --force 先将它存档。
plan-topic-unreadable = （无法读取）
plan-corrupt = 无法读取 { $path }：{ $cause }
plan-corrupt-hint = 请修复该文件，或用 `skillmark plan close` 将它存档。
plan-corrupt-not-object = 它不是 JSON 对象
plan-corrupt-tasks = "tasks" 不是列表
plan-corrupt-task = "tasks" 第 { $position } 项的 "id" 不是整数
plan-corrupt-bytes = 第 { $line } 行不是有效的文本
plan-locked = 等待 10 秒后，{ $path } 仍被进程 { $holder } 占用。
plan-locked-hint = 请重试。如果该进程并未处理此运行，请删除这个文件夹。
plan-not-a-worktree = { $path } 不是此运行所在仓库的工作树。
plan-no-folder = { $path } 不是文件夹。
plan-task-unknown = 此运行中没有任务 { $task }。
plan-task-unknown-hint = 新任务需要 --name。
plan-status-unknown = T{ $task } 的状态不是 todo、active、review、done 或 blocked。请用 `skillmark plan task { $task } --status` 设置。
plan-archive-unknown = 没有名为 { $name } 的已关闭运行。
plan-archive-unknown-hint = `skillmark plan list` 会列出它们。
plan-tree-unknown = 该文件夹不属于任何已添加的项目。
plan-outside = { $path } 在项目之外，因此不在这里打开。

plan-value-flag = 值不能以 -- 开头
plan-value-control = 值不能含有控制字符
plan-value-empty = 不能为空
plan-value-choice = 必须是以下之一：{ $choices }
plan-value-id = 任务 ID 是从 1 开始的整数
plan-preflight-empty = 请至少给出一项回答：--review、--model、--effort 或 --workspace。

plan-heading-no-colon = 标题“Task { $heading }”没有冒号，因此不算任务
plan-heading-not-numbered = “{ $id }”不是数字，因此这个标题不算任务
plan-duplicate-task = 任务 { $task } 出现了两次
plan-placeholder = 任务 { $task } 还留有 TBD
plan-deferral = 任务 { $task } 用“same as”引用了另一个任务，但实现者只能看到本任务
plan-touch-unannotated = 任务 { $task }：请将 { $path } 标注为 (new)、(edit) 或 (test)
plan-touch-trailing-text = 任务 { $task }：{ $path } 的标注后面还有文本，是否漏了 |？
plan-bad-encoding = 部分字符不是 UTF-8，将会丢失；请将文件保存为 UTF-8
plan-unclosed-fence = 此代码块没有闭合，文件的其余部分会被忽略
plan-no-title = 没有“# Plan:”标题
plan-no-ground-rules = 没有含“- ”条目的“## Ground Rules”一节
plan-no-tasks = 没有“### Task 1: name”这样的标题
plan-out-of-sequence = 任务 { $task } 排在第 { $position } 位；请从 1 开始连续编号
plan-no-contract = 任务 { $task } 没有 **Contract:** 行
plan-no-touches = 任务 { $task } 没有 **Touches:** 行
plan-no-steps = 任务 { $task } 没有“- [ ]”步骤
plan-no-proof = 任务 { $task }：{ $steps } 个步骤中有 { $unproven } 个没有在“->”后给出验证方法
plan-downshifted-flip = 任务 { $task } 是开关任务，不能用更便宜的模型或低推理强度运行
plan-downshifted-review = 任务 { $task } 要求审阅，不能用更便宜的模型或低推理强度运行
plan-no-flip = 没有任务带有用于启用新行为的 **Flips:** 行
plan-many-flips = 开关任务只能有一个，但任务 { $tasks } 都有 **Flips:**
plan-need-unmet = 任务 { $task } 需要 { $symbol }，但没有任务提供
plan-need-later = 任务 { $task } 需要 { $symbol }，但它要由后面的任务 { $by } 提供
plan-need-cycle = { $count ->
        [1] 任务 { $tasks } 需要的内容只有它自己提供，因此永远无法开始
       *[other] 任务 { $tasks } 互相等待，因此都无法开始
    }
plan-shared-path = 任务 { $tasks } 都涉及 { $path }，不能同时运行
plan-bad-effort = 任务 { $task }：Effort 只能是 low，不能是“{ $word }”
plan-bad-builds = 任务 { $task }：Builds 中的“{ $word }”不是 D1 这样的决策编号
plan-no-builds = 任务 { $task } 没有 **Builds:** 行
plan-spec-missing = 无法读取设计文档 { $path }：{ $cause }
plan-spec-no-decisions = 设计文档 { $path } 中没有“### D1.”这样的决策标题
plan-unknown-decision = 任务 { $task } 要实现 { $decision }，但设计文档中没有它
plan-decision-unbuilt = 没有任务实现 { $decision }
plan-summary-tasks = { $file }：{ $count } 个任务
plan-summary-flip = 开关任务为任务 { $task }
plan-summary-tiers = 档位 { $tiers }
plan-summary-errors = { $count } 个错误
plan-summary-warnings = { $count } 个警告
plan-summary-no-errors = 没有错误
plan-finding-error = 错误
plan-finding-warn = 警告
plan-finding = { $message }（第 { $line } 行）

plan-rejected = 未导入任何内容。{ $summary }。第一个错误：{ $first }
plan-rejected-hint = `skillmark plan validate` 会列出所有错误。加上 --force 可忽略错误并导入任务。
plan-rejected-empty = 未导入任何内容：{ $file } 中没有任务。
plan-imported = 从 { $file } 导入 { $count } 个任务
plan-would-import = 将{ $imported }
plan-orphan = T{ $task } { $name }（{ $status }）是孤立任务：它仍属于此运行，但已不在计划里。
plan-orphan-hint = 加上 --prune 重新导入可移除这类任务。
plan-pruned = 已移除不在计划里的 T{ $task } { $name }（{ $status }）
plan-renamed = T{ $task } 的状态为 { $status }，名称已从“{ $from }”改为“{ $to }”。
plan-renamed-hint = 如果它现在是另一项工作，请用 `skillmark plan task ID --status todo --no-reviewed` 重置。

plan-show-heading = sluice { $channel } · { $topic } · 已完成 { $done }/{ $total }
plan-show-plan = 计划
plan-show-record = 记录
plan-show-unreviewed = 未审阅
plan-show-debt = { $count } 个已完成但尚待审阅：{ $tasks }
plan-show-preflight = 预检
plan-show-paused = 已暂停
plan-show-final = 最终审阅
plan-not-recorded = 未记录
plan-list-none = 没有运行记录。
plan-list-live = 进行中
plan-ready-no-graph = 此运行没有契约依赖图：所有任务都没有 needs 或 touches。
plan-ready-no-graph-hint = 请用 `skillmark plan import PLAN` 重新导入计划。
plan-ready-paused = 运行已暂停：{ $reason }
plan-ready-count = { $count } 个已就绪
plan-ready-parallel = { $count } 个已就绪 · 各用一个工作树
plan-ready-serial = { $count } 个已就绪 · 串行，在同一个工作区中逐个进行
plan-ready-clash = T{ $one } 和 T{ $other } 都涉及 { $paths }
plan-ready-flight-clash = T{ $one } 和状态为 { $status } 的 T{ $other } 都涉及 { $paths }
plan-ready-wave = 无冲突的批次：{ $tasks }
plan-ready-wave-empty = 无冲突的批次：无
plan-ready-wave-flip = 无冲突的批次：无（开关任务进行中）
plan-ready-waiting = { $count } 个在等待契约满足
plan-ready-needs = 需要 { $symbols }
plan-ready-supplier = { $symbol } 来自 { $tasks }
plan-ready-no-supplier = 没有任务提供 { $symbol }
plan-ready-flip = 开关任务单独运行
plan-ready-flip-needs = 还需要 { $symbols }
plan-ready-flip-met = 依赖已满足
plan-ready-flip-free = 依赖已满足，且没有进行中的任务

plan-ledger-elapsed = 用时
plan-ledger-tool-calls = 工具调用
plan-ledger-tokens = token
plan-ledger-token-kinds = { $total }（输入 { $input }，输出 { $output }，缓存读取 { $read }，缓存写入 { $written }）
plan-ledger-who = 智能体
plan-ledger-share = 占比
plan-ledger-main = 主对话
plan-ledger-no-transcript = 没有涵盖此运行的 Claude Code 会话记录。
plan-ledger-not-a-transcript = { $path } 中没有 Claude Code 对话。会话记录的每一行应是一个 JSON 对象。
plan-ledger-no-start = 此运行没有开始时间，无法匹配会话记录。
plan-ledger-reading-off = 已在“设置”中关闭会话记录读取。
plan-ledger-partial = 部分智能体的数据没有记录，未计入合计。

plan-alert-blocked = “{ $topic }”中有 { $count } 个任务受阻
plan-alert-task = T{ $task } { $name }
plan-alert-finished = “{ $topic }”已完成
plan-alert-finished-body = { $project } 中已完成 { $total }/{ $total }。{ $debt ->
        [0] {""}
       *[other] { $debt } 个任务未审阅。
    }
plan-tray = 已完成 { $done }/{ $total }{ $blocked ->
        [0] {""}
       *[other] ，{ $blocked } 个受阻
    }：{ $topic }
plan-tray-unreadable = { $project } 中的运行无法读取

plan-diff-no-range = 任务 { $task } 要同时有基准提交和提交才能显示差异。
plan-diff-left-out = 还有 { $count } 个有变更的文件未显示。
plan-diff-no-repository = { $path } 不在 git 仓库中。
plan-diff-unknown-revision = 仓库中没有提交 { $revision }。

plan-status-line-add = 在 Claude Code 的状态栏中显示计划进度
plan-status-line-remove = 从 Claude Code 的状态栏中移除计划进度
plan-status-line-kept = 你的状态栏照常运行，计划显示在它的下方。
plan-status-line-overridden = { $project } 有自己的状态栏，在该项目中优先生效。可用 `skillmark plan statusline --project` 将计划添加进去。
plan-status-line-foreign = { $path } 中的状态栏不是命令，无法在它旁边添加内容。
plan-status-line-no-home = 没有主文件夹，因此找不到 Claude Code 的文件夹。
plan-status-line-unchanged = 状态栏已是所需状态。
plan-status-line-ask = 更改吗？[y/N]
