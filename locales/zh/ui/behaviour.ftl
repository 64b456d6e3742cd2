behaviour-passes = 通过门禁。
behaviour-passes-text = 使用技能时完成得好，且优于不用技能。
behaviour-fails = 未通过门禁。
behaviour-absolute = 用技能时的得分
behaviour-absolute-bar = 满分 10，需达到 8.5
behaviour-lift = 相对不用技能的提升
behaviour-lift-bar = 需达到 +1.0
behaviour-scenarios = 已评分的场景
behaviour-dropped-count = { $dropped ->
        [0] 无剔除
       *[other] 剔除 { $dropped } 个
    }
behaviour-by-scenario = 按场景
behaviour-scores = 用技能 { $with }，不用 { $without }（{ $lift }）
behaviour-range = 评分在 { $low } 到 { $high } 之间
behaviour-lost = { $count } 次运行没有结果
behaviour-was-dropped = 已剔除
behaviour-clears = 两项均达标
behaviour-short = 未达要求
behaviour-open = { $runs ->
        [1] 输出和评分
       *[other] 第 { $run } 次运行的输出和评分
    }
behaviour-axes = 完整性 { $completeness } · 可操作性 { $actionability } · 正确性 { $correctness } · 有据性 { $grounding }
behaviour-empty = （空）
behaviour-item-met = 满足
behaviour-item-unmet = 未满足
behaviour-item-invented = 评分器引用了“{ $quote }”，但输出中没有这段话。
behaviour-trial = 得分 { $score }
behaviour-majority = 三个评分器
behaviour-majority-text = 每一项按多数意见判定，并显示它们的分歧有多大。

harden-tab = 强化
harden-open = 强化…
harden-title = 强化此技能
harden-text = 智能体会找出技能未通过场景的原因，并在副本上修改，最多两轮。每次修改都必须通过裁判和一个从未见过的场景。之后由你接受或丢弃留下的修改。
harden-never-run = 从未强化
harden-history = 全部强化记录
harden-see = 查看结果
harden-state = { $state ->
        [running] 运行中
        [waiting] 等你决定
        [accepted] 已接受
        [discarded] 已丢弃
       *[unchanged] 没有可接受的修改
    }
harden-capability = 它需要可执行的能力：{ $capability }（位于：{ $surface }）。请将其列为新的开发任务。
harden-edit = 留下的修改
harden-edit-waiting = 在你接受之前，文件不会改动。接受后也可以撤销。
harden-edit-partial = 修改通过了各项检验，但未能证明修改后的技能可通过门禁。在你接受之前，文件不会改动。
harden-edit-accepted = 已写入技能，可在“历史”中撤销。
harden-edit-committed = 已写入技能，并提交为 { $commit }。
harden-edit-discarded = 已丢弃，未写入技能。
harden-moved-on-text = 这些证据针对的是之前的文件。请恢复那些文件，或重新强化。
harden-accept = 接受
harden-discard = 丢弃
harden-commit-open = 提交…
harden-commit-title = 提交 { $name }？
harden-commit-text = 将按现状提交技能文件夹中的全部内容，不含其他文件。你在别处暂存的内容仍保持暂存。提交无法在这里撤销。
harden-commit = 提交
harden-round-title = { $round ->
        [3] 最终检查
       *[other] 第 { $round } 轮
    }
harden-step-gate = 门禁
harden-step-diagnosis = 诊断
harden-step-cases = 修改场景
harden-step-skill = 修改技能
harden-step-holdout = 留出场景
harden-scores = 得分 { $score }，提升 { $lift }
harden-fault = { $fault ->
        [eval] 有场景存在偏向。
        [capability] 仅靠改写无法弥补差距。
       *[skill] 技能的指导不够到位。
    }
harden-genuine = 确有改进
harden-refused = 已驳回
harden-judge-said = 裁判：{ $why }
harden-show-diff = 修改内容
harden-show-scenario = 新场景
harden-kept = 保留修改
harden-dropped = 舍弃修改
harden-earlier = 修改后 { $now }，修改前 { $before }（{ $difference }）
