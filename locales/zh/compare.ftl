compare-level = 等级：{ $was } → { $now }
compare-level-same = 等级：{ $level }，不变
compare-tokens = 加载时的 token 数：{ $was } → { $now }（{ $change }）
compare-tokens-same = 加载时的 token 数：{ $now }，不变
compare-risk-new = 新增风险：{ $label }（{ $file }:{ $line }）
compare-risk-gone = 消除的风险：{ $label }（{ $file }:{ $line }）
compare-finding-new = 新增发现项：{ $message }（{ $rule }）
compare-finding-fixed = 消除的发现项：{ $message }（{ $rule }）
compare-capabilities-new = 新增：{ $list }
compare-capabilities-gone = 去掉：{ $list }
compare-evidence-differs = 同样有差异的证据文件：{ $list }

compare-working = 工作副本
compare-kept = 保存的版本
compare-run = { kind-of-run }运行 { $run }
compare-as-compared = { $version }（比较时的状态）
compare-bad-version = “{ $text }”不对应任何版本。
compare-lacks = { $version } 中没有 { $file }。
compare-in-lfs = { $version } 的 { $file } 存放在 Git LFS 中，而工作副本中是它的另一个版本。
compare-in-lfs-hint = 请用 `git worktree add` 将该提交检出到另一个文件夹，再指定那里的技能。
compare-before-hint = 请用 --before 指定其他版本：git 引用、路径或某次运行。
compare-before-run-hint = 请用 --before 指定其他版本：git 引用、路径或某次运行，例如 { $run }。
compare-run-kept-none = 运行 { $run } 没有保存所测文件的副本。
compare-run-of-other = 运行 { $run } 测量的是 { $name }，不是此评测对象。
compare-not-kept = 本机已不再保存该版本。{ $cause }
compare-same-files = 两个版本的文件相同。
compare-not-keeping = 未能保存所测文件供以后比较。{ $cause }

compare-versions = 改前：{ $before }。改后：{ $after }。
compare-only-noise = 两个版本的文件相同，因此任何差异都是噪声。
compare-unknown-kind = “{ $kind }”类型的运行无法比较。可比较的类型：{ $kinds }。
compare-kind-lacking = 没有“{ $kind }”类型的用例。
compare-kind-left-out = 已跳过“{ $kind }”类型。{ $reason }
compare-kind-hint = 要在比较时跳过这些用例，请用 --kind 指定其他类型。
compare-needs-queries = 还没有触发查询。请自己写一些，或运行一次触发评测来自动起草。
compare-no-cases = 没有可在两个版本上运行的用例。
compare-no-cases-hint = 请添加评测、黄金样例或触发查询。静态比较（--static）不需要用例。
compare-record-working = 只有工作副本的得分可以保存为它的结果。
compare-go-on = 再次启动同一比较，只会运行缺少的试验。
compare-not-recorded = 缺少部分试验，因此未记录结果。

compare-runs-differ = 这些运行无法比较：{ $what }。
compare-runs-differ-hint = 将较早的运行传给 --before，它的版本就会与另一个版本一起重新运行。
compare-runs-also-differ = 除技能之外，两次运行还有其他不同：{ $what }。
compare-differs-kind = 类型原为 { $was }，现为 { $now }
compare-differs-judge = 裁判原为 { $was }，现为 { $now }
compare-unknown = 没有比较记录“{ $id }”。
compare-unknown-hint = `skillmark compare <skill> --list` 会列出技能的比较记录。
compare-unfinished = 比较 { $id } 仍在运行，或已被强行终止。
compare-cases-changed = 此次比较之后，用例有变更。
compare-no-case = 此次比较中没有用例“{ $case }”。
compare-no-case-hint = 现有：{ $cases }

compare-case-edited = 用例在两次运行之间被修改过。
compare-not-reached = 还没轮到此用例，运行就结束了。
compare-case-lone = 只有其中一次运行包含此用例。
compare-now-failing = 转为未通过
compare-regressed = 退步
compare-now-passing = 转为通过
compare-mixed = 转为通过，但有下降
compare-better = 进步
compare-unchanged = 无变化
compare-unmeasured = 未测量
compare-within-noise = { $change }（在噪声范围内）
compare-arrow = { $was } → { $now }
compare-dimension = { $name } { $was } → { $now }
compare-runs-passed = 通过次数 { $was } → { $now }
compare-expected = 预期：{ $decision }
compare-used = 使用
compare-not-used = 未使用
compare-pass = 通过
compare-fail = 未通过
compare-never-loaded = 智能体没有加载技能。
compare-other-skill = 智能体选择了 { $name }。
compare-used-later = 智能体在后续步骤中才用到技能。
compare-not-met = 未满足：{ $what }
compare-what-worked = 做得好的：{ $text }
compare-what-failed = 没做好的：{ $text }

compare-title-regressed = { $count } 个用例退步
compare-title-incomplete = { $count } 个用例未测量
compare-title-not-measured = 没有测得任何结果
compare-title-safe = 通过的用例增多，且没有退步
compare-title-no-change = 没有退步，通过的用例数不变
compare-nothing-measured = 没有用例在两个版本上都有结果。
compare-passing = 通过数从 { $was }/{ $total } 变为 { $now }/{ $total }（{ $points } 个百分点）。
compare-passing-same = 通过数保持在 { $now }/{ $total }。
compare-loss-fails = “{ $case }”现在未通过。
compare-loss = “{ $case }”在这些方面下降：{ $names }。
compare-loss-total = “{ $case }”的总分下降。
compare-more-regressions = 另有 { $count } 个退步。
compare-improved = { $count } 个用例得分更高。
compare-all-noise = 这在噪声范围内，增加重复次数才能确定。
compare-one-run = 两侧各只运行一次，无法区分真实变化和噪声。
compare-safe-to-commit = 可以放心提交。
compare-do-not-commit = 最好不要就这样提交。

compare-heading = { $name }：{ $before } → { $after }
compare-conditions = { $host }，两侧均使用 { $model }。评分模型：{ $judge }。
compare-what-changed = 改了什么
compare-what-it-did = 有何影响
compare-dimensions = 各维度占满分的比例
compare-tally = { $share }（{ $percent }）
compare-tallies = 通过：{ $was } → { $now }，净变化 { $net }
compare-counts = 用例：{ $list }
compare-count = { $count } 个{ $change ->
        [now-failing] 转为未通过
        [regressed] 退步
        [now-passing] 转为通过
        [improved] 进步
        [unchanged] 无变化
       *[unmeasured] 未测量
    }
compare-no-lines = 不是文本，或只有文件权限不同。
compare-column-case = 用例
compare-column-kind = 类型
compare-column-scores = 改前 → 改后
compare-column-where = 变化之处
compare-column-change = 变化
compare-column-dimension = 维度
compare-column-cases = 用例
compare-group-regressed = 退步
compare-group-improved = 进步
compare-side-before = 改前
compare-side-after = 改后
compare-versions-heading = 版本
compare-earlier-heading = 比较记录
compare-case-hint = `skillmark compare --show { $id } --case NAME` 会显示用例的输出和裁判的理由。
compare-noise-ignored = 所有退步都在噪声范围内，因此 --ignore-noise 予以放行。
compare-too-many = 请指定一个技能，最多再加一个路径；使用 --node 时则指定两个路径。
compare-twice = 改后的版本指定了两次。
picker-version = 选择要比较的版本

revert-summary = 还原 { $name }（目标：{ $version }）
revert-moved-on = 预览之后，文件有变更。
revert-nothing = 与该版本没有差异。
revert-ask = 还原这些文件吗？[y/N]
revert-needs-force = 还原会丢弃你的修改，仅凭 --yes 不会这样做。
revert-needs-force-hint = 请加上 --force。之后可用 `skillmark undo` 找回。
revert-done = 已还原。可用 `skillmark undo { $id }` 找回你的修改。
