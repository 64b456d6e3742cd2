harden-unreadable = 无法解析模型的回复：{ $cause }
harden-unmeasured = 测得的数据太少，无法继续。{ $cause }
harden-unmeasured-advice = 请排除原因后重新开始。
harden-unnamed = { $rationale }（它没有指明缺少的能力及其位置，因此算作技能的问题。）
harden-judge-refused = 裁判驳回了修改：{ $why }
harden-edit-empty = 此修改没有改变任何内容。
harden-edit-long = 修改超过 { $most } 字节，超出了能交给裁判的长度。
harden-edit-path = 不允许修改 { $path }：只能修改技能内的 SKILL.md 和 references/ 下的文档。
harden-edit-no-match = 要替换的文本在 { $path } 中出现了 { $count } 次，而不是恰好一次。
harden-edit-frontmatter = 此修改改动了 frontmatter，而门禁不测量它的影响。
harden-edit-damaged = { $path } 第 { $line } 行含有修改后会丢失的字节。
harden-edit-no-scenario = 没有场景 { $id }。
harden-holdout-unusable = 没能写出可用的留出场景，因此无法检验此修改。{ $cause }
harden-holdout-not-new = 它的场景不是新的。
harden-holdout-checks = 它有 { $count } 项检查，应为 3 到 6 项。
harden-holdout-tells = 它的场景直接写出了自己的某项检查。
harden-advice-passed = 完成得好，且优于不用技能。
harden-advice-deprecate = 智能体不用技能也做得一样好。可考虑弃用此技能，或将它并入其他技能。
harden-advice-substance = 技能有帮助，但完成质量还不够。请充实正文和参考文件。
harden-advice-mixed = 完成质量不够，技能的作用也不大。请重新考虑它的范围和场景。

harden-estimate = 这是 { $rounds } 轮修复的最大用量。技能若一次通过，只需 { $least } 次调用。所有操作都在副本上进行。
harden-may-be-cut = 可能会在达到你设定的上限 { $most } 时停止，而强化停止后无法继续。
harden-step = { $round }：{ $step ->
       *[evaluating] 正在运行场景
        [diagnosing] 正在查找问题
        [fixing-cases] 正在改写场景
        [judging-cases] 正在评判新的措辞
        [fixing-skill] 正在修改技能
        [judging-diff] 正在评判修改
        [inventing-holdout] 正在编写新场景
        [running-holdout] 正在用新场景检验修改
        [running-earlier] 正在用新场景检验修改前的版本
    }
harden-outcome = { $outcome ->
        [passed] 修改后通过：得分 { $score }，提升 { $lift }。
        [gave-up] 已放弃，仍未通过：得分 { $score }，提升 { $lift }。
        [capability-out-of-reach] 仅靠改写无法修复：得分 { $score }，提升 { $lift }。
        [stopped] 得出结论前已停止。
       *[interrupted] 得出结论前被中断。
    }
harden-passed-as-it-is = 无需修改即通过：得分 { $score }，提升 { $lift }。
harden-passed-by-chance = 起初未通过，未做修改又通过了：得分 { $score }，提升 { $lift }。这是噪声，请重复测量。
harden-reworded = { $scores }有场景被改写，因此最初和最后的得分来自不同的测试。
harden-round = 第 { $round } 轮
harden-last-check = 最终检查
harden-diagnosis = { $fault ->
       *[skill] 问题出在技能。
        [eval] 问题出在场景。
        [capability] 缺少某项能力。
    }{ $why }
harden-eval-fix = 对场景的修改：{ $why }
harden-skill-fix = 对技能的修改：{ $why }
harden-judge-agreed = 裁判认为确有改进：{ $why }
harden-holdout = 留出场景，{ $verdict ->
        [pass] 保留修改
       *[block] 舍弃修改
    }：{ $reason }
harden-against-earlier = 修改后 { $now }，修改前 { $then }（{ $difference }）。

harden-state-running = 运行中
harden-state-unchanged = 没有可接受的修改
harden-state-waiting = 等你决定
harden-state-accepted = 已接受
harden-state-discarded = 已丢弃
harden-none = 还没有强化过任何技能。
harden-never = { $skill } 从未强化过。
harden-unknown = 没有强化记录 { $id }。
harden-list-hint = `skillmark harden list` 会列出强化记录。
harden-decide-hint = 技能尚未改动。请用 `skillmark harden accept { $id }` 或 `skillmark harden discard { $id }` 做出决定。
harden-ask-accept = 将此修改写入技能吗？[y/N]
harden-ask-commit = 写入此修改并提交技能文件夹吗？提交无法撤销。[y/N]
harden-ask-discard = 丢弃此修改吗？[y/N]
harden-accepted = 已强化 { $skill }
harden-run-note = 这是一次强化的最终评测，其中的修改正是针对这些场景编写的。
harden-undo = `skillmark undo { $id }` 可恢复文件。
harden-is-running = 该强化仍在运行。
harden-is-unchanged = 该强化没有留下修改。
harden-is-waiting = 该修改尚未被接受。
harden-is-accepted = 该修改已被接受。
harden-is-discarded = 该修改已被丢弃。
harden-moved-on = 技能在测量后有变更：{ $files }。
harden-moved-on-hint = 未写入任何内容。请恢复那些文件，或重新强化。

harden-not-committed = 未提交。{ $why }
harden-needs-capability = 它需要一项能力，应列为新的开发任务：{ $capability }（位于：{ $surface }）。
harden-still-fails = 仍未通过门禁。
harden-unfinished = 强化流程没有完成。
harden-nothing-changed = 没有任何变更。
harden-commit-not-asked = 没有要求提交。
harden-is-committed = 该修改已在提交 { $commit } 中。
harden-committed = 已提交为 { $commit }。提交无法撤销。
harden-commit-needs-pass-hint = 只有通过门禁才会提交。去掉 --commit 仍可接受此修改。
harden-commit-failed-hint = 修改已写入，没有暂存任何内容。请用 `skillmark harden accept { $id } --commit` 重试。
harden-no-repository = { $path } 不在 git 仓库中，无法提交。
harden-ignored = { $path } 被 Git 忽略，无法提交。
harden-commit-message =
    强化 { $skill }

    在 { $host } 上，行为得分从 { $was } 变为 { $score }，提升为 { $lift }。
