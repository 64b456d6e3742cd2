report-title = { $name }：{ $kind ->
        [tasks] 任务评测
       *[other] { kind-of-run }
    }
report-started = 开始时间
report-host = 宿主
report-model = 模型
report-backend = 后端
report-measured = 已测量的试验
report-reused = 来自以往的运行
report-cost = 费用
report-of = { $part } / { $whole }
report-unfinished = 此运行还缺少部分试验，它们既不算通过，也不算未通过。
report-no-summary = 没有比率：只有完整的运行才有。
report-note = 说明：{ $text }
report-footer = 由 Skillmark { $version } 生成。括号中的范围是 95% 区间。

report-not-measured = 未测量
report-rate = { $rate }%（{ $low }–{ $high }%）
report-passes = { $rate }，{ $passes }/{ $runs }{ $lost ->
        [0] {""}
       *[other] ；{ $lost } 次未测量
    }
report-points = { $margin } 个百分点（{ $low } 到 { $high }）
report-with = 用技能
report-without = 不用技能
report-margin = 差值
report-loaded = 加载了技能
report-contracts = 按契约
report-cases = 按用例
report-check = 检查
report-all-checks = 全部检查

report-grade = 评级：{ $grade }
report-neighbours = 与用户的其他技能并存时
report-counted = 统计口径
report-no-tool = 完全未用工具就作答的正例：{ $rate }
report-stolen-by = 取代它被选中的技能
report-query = 查询
report-should-fire = 应触发
report-fired = 已触发
report-used-later = 后续使用
report-yes = 是
report-no = 否
report-probe = 两侧各只运行一次，因此不下结论。

report-trials = 试验
report-trial = 试验
report-outcome = 结果
report-reasons = 详情
report-passed = 通过
report-failed = 未通过
report-check-passed = ✓ “{ $check }” { $reason }
report-check-failed = ✗ “{ $check }” { $reason }
report-verdict = { $verdict ->
        [triggered] 已触发
        [not_triggered] 未触发
        [other_skill] 选了其他技能
       *[other] 未评判
    }

report-unsaved = 无法将报告保存为 { $path }：{ $cause }

draft-job-busy = 已在起草用例。请等待完成，或将它停止。
