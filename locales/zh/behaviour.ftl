behaviour-none = 没有能力场景。请在 evals/cases.yaml 的“capability”下添加一个，写上“scenario”及其“must_include”列表。
behaviour-no-file = 没有 { $file }。
behaviour-not-a-map = 文件必须是映射，场景写在“capability”下。
behaviour-not-a-list = { $key } 不是列表。
behaviour-twice = { $key } 出现了两次，第一个列表会丢失。
behaviour-too-few = { $key } 有 { $count } 项，至少需要 { $least } 项。
behaviour-no-text = 此条目没有“scenario”文本。
behaviour-placeholder = 此场景仍是模板，已跳过。
behaviour-duplicate = 此场景与前面的重复，已跳过。
behaviour-no-checklist = 此场景没有“must_include”，因此只按质量评分。
behaviour-bad-graders = 评分器的数量应为 1，或 3（按多数判定）。

behaviour-baseline-failed = 不用技能的一侧失败了：{ $cause }
behaviour-baseline-cut = 不用技能的一侧还没给出回答就用完了轮次。
behaviour-trial-blocked = 此运行已被拦截，没有得分。{ $cause }
behaviour-grade-invalid = 评分无效：{ $cause }
reply-two-answers = 回复中有两个不同的答案。
behaviour-grade-shape = 没有“mustInclude”列表。
behaviour-grade-no-axis = 没有给出 { $axis } 的分数。
behaviour-grade-range = { $axis } 的分数为 { $value }，不在 0 到 10 之间。
behaviour-grade-no-verdict = 有一项的“satisfied”既不是 true 也不是 false。

behaviour-pass = 通过
behaviour-fail = 未通过
behaviour-blocked = 已拦截
behaviour-no-score = 无
behaviour-headline = { $verdict }：得分 { $score }，提升 { $lift }
behaviour-verdict = { $verdict }：绝对得分 { $score }（门槛 { $scoreBar }），提升 { $lift }（门槛 { $liftBar }），n = { $n }，剔除 { $dropped } 个。
behaviour-verdict-blocked = 已拦截：此运行不可信，因此不给出得分。
behaviour-reason-none = 没有能力场景，至少需要 1 个。
behaviour-fix-none = 在 evals/cases.yaml 中添加能力场景。
behaviour-reason-dropped = { $all } 个场景中有 { $dropped } 个被剔除，超过了一半。
behaviour-reason-lost-runs = 超过一半的运行没有结果。
behaviour-fix-dropped = 排除出错的原因，再重新运行被剔除的场景。
behaviour-reason-absolute = 绝对得分为 { $score }，低于 { $bar }。
behaviour-fix-absolute = 改进输出：把未满足项所需的方法写进技能。
behaviour-reason-lift = 提升为 { $lift }，低于 { $bar }。
behaviour-fix-lift = 加入智能体本身不具备的内容。
behaviour-reason-axes = 提升所依据的质量维度在基线的评分中缺失。
behaviour-fix-axes = 按全部四个维度重新为基线评分。
behaviour-fix-blocked = 让每个智能体在空文件夹中重新运行，并保留全部会话记录。
behaviour-spread = { $low } 到 { $high }；提升 { $least } 到 { $most }
behaviour-close = 各次运行或各评分器的结果分布在门槛两侧，结论尚不确定。增加重复次数即可确定。
behaviour-invented = 评分器有 { $count } 处引文不在输出中，对应的项算作未满足。

behaviour-raw-shape = 不是原始结果：没有“scenarios”列表。
behaviour-raw-axes = { $id } 中的这些值缺失或不是数字，按 0 计：{ $axes }。
behaviour-raw-slot = “xIsTreatment”既不是 true 也不是 false。
behaviour-quotes-unchecked = 未核对引文：文件中没有输出，因此直接采用给出的评分。
behaviour-checklist-unchecked = 未指定技能，因此没有对照 evals/cases.yaml 清点各项。
behaviour-other-skill = 此结果属于 { $named }，而不是 { $skill }。
behaviour-no-skill-id = 结果中没有“skillId”，无法检查它的会话记录。请指定技能。
behaviour-one-skill = 一份原始结果只对应一个技能，但指定了 { $count } 个。
behaviour-holdout-nothing = 没有可评分的内容，无法证明此修改有帮助。
behaviour-holdout-dropped = 超过一半的场景被剔除。
behaviour-holdout-transfer = 在并未专门针对的场景中，技能也有帮助（提升 { $lift }）。
behaviour-holdout-regression = 在并未专门针对的场景中，技能没有帮助（提升 { $lift }）。
behaviour-holdout-no-earlier = 无法为修改前的版本评分，因此无法证明此修改无害。
behaviour-holdout-worse = 在新场景中，修改后的技能得分为 { $now }，修改前为 { $then }。

behaviour-integrity-unchecked = 未检查可信性：没有提供会话记录。
behaviour-integrity-clean = 可信性：基线的工具调用都没有读取技能或其检查清单，两侧也都没有写入受保护的路径。
behaviour-integrity-blocked = 无法证明可信性。
behaviour-violation = { $kind }：{ $agent } 在 { $count } 次工具调用中访问了 { $path }。
behaviour-no-baseline = { $path } 中没有基线的会话记录（agent-*.jsonl）。
behaviour-bad-line = 第 { $line } 行不是 JSON。

behaviour-scenario = 场景
behaviour-treatment = 用技能
behaviour-baseline = 基线
behaviour-delta = 差值
behaviour-score = 得分
behaviour-axis = { $axis ->
        [completeness] 完整性
        [actionability] 可操作性
        [correctness] 正确性
       *[grounding] 有据性
    }
behaviour-dropped = 已剔除：{ $error }
behaviour-missed = { $id } 未满足：{ $item }
behaviour-harden-hint = `skillmark harden { $path }` 会尝试在副本上修复它。
behaviour-spread-of = 综合各次运行和各评分器，{ $id } 的得分为 { $spread }。
behaviour-met = 满足：“{ $quote }”
behaviour-unmet = 未满足
behaviour-unmet-invented = 未满足：输出中没有“{ $quote }”
behaviour-card-title = 行为评分卡：{ $skill }
behaviour-card-must-fix = 必须修复
behaviour-card-why = 原因
behaviour-card-remedy = 怎么做
behaviour-card-output = { $side }：{ $reason }
behaviour-card-holdout-title = 留出场景：{ $skill }
behaviour-card-holdout = { $verdict ->
        [pass] 通过
       *[block] 拦截
    }（{ $kind ->
        [transfer] 迁移
        [regression] 退步
       *[indeterminate] 无法判定
    }）。{ $reason }
behaviour-card-fresh = 新场景
behaviour-card-no-scenario = 结果中没有写明场景的内容。
behaviour-valid = evals/cases.yaml 有效。
behaviour-invalid = evals/cases.yaml 无效。

behaviour-required-met = 行为评测结果有效。{ $headline }
behaviour-required-none = 从未测量过行为。
behaviour-required-outdated = 行为评测结果不再有效。{ $reason }
behaviour-required-failed = 行为评测没有通过。{ $headline }
behaviour-required-broken = 无法读取行为评测结果 { $file }。{ $cause }
behaviour-required-short = { $short ->
        [0] 每个技能都有已通过且有效的行为评测结果。
       *[other] { $short } 个技能缺少已通过且有效的行为评测结果。
    }
behaviour-required-hint = 请用 `skillmark eval behaviour` 测量；未通过的可用 `skillmark harden` 修复。
gate-rule-behaviour-summary = 技能没有已通过且有效的行为评测结果。
gate-rule-behaviour-why = 文档写得再好，也未必能改善智能体的工作。
