compare-level = レベル: { $was } → { $now }
compare-level-same = レベル: { $level }（変化なし）
compare-tokens = 読み込み時のトークン: { $was } → { $now }（{ $change }）
compare-tokens-same = 読み込み時のトークン: { $now }（変化なし）
compare-risk-new = 新しいリスク: { $label }（{ $file }:{ $line }）
compare-risk-gone = 解消したリスク: { $label }（{ $file }:{ $line }）
compare-finding-new = 新しい指摘: { $message }（{ $rule }）
compare-finding-fixed = 解消した指摘: { $message }（{ $rule }）
compare-capabilities-new = 追加: { $list }
compare-capabilities-gone = 削除: { $list }
compare-evidence-differs = 評価用のファイルにも差異: { $list }

compare-working = 作業コピー
compare-kept = 保存済みのバージョン
compare-run = { kind-of-run }の実行 { $run }
compare-as-compared = { $version }（比較時）
compare-bad-version = 「{ $text }」に該当するバージョンはありません。
compare-lacks = { $version } に { $file } がありません。
compare-in-lfs = { $version } の { $file } は Git LFS にあり、作業コピーのものとは別のバージョンです。
compare-in-lfs-hint = `git worktree add` でそのコミットを別のフォルダーにチェックアウトし、そこのスキルを指定してください。
compare-before-hint = --before で別のバージョン（git の ref、パス、実行）を指定してください。
compare-before-run-hint = --before で別のバージョン（git の ref、パス、または { $run } などの実行）を指定してください。
compare-run-kept-none = 実行 { $run } は、測定したファイルのコピーを保存していません。
compare-run-of-other = 実行 { $run } が測定したのは { $name } で、この対象ではありません。
compare-not-kept = そのバージョンは、もうこのコンピューターに保存されていません。{ $cause }
compare-same-files = 両バージョンのファイルは同じです。
compare-not-keeping = 測定したファイルを、今後の比較用に保存できませんでした。{ $cause }

compare-versions = 変更前: { $before }。変更後: { $after }。
compare-only-noise = 両バージョンのファイルは同じなので、差が出ても誤差です。
compare-unknown-kind = 種類「{ $kind }」の実行は比較できません。比較できる種類: { $kinds }。
compare-kind-lacking = 種類「{ $kind }」のケースがありません。
compare-kind-left-out = 種類「{ $kind }」は除外します。{ $reason }
compare-kind-hint = これらのケースを除いて比較するには、--kind でほかの種類を指定してください。
compare-needs-queries = トリガークエリがまだありません。作成するか、トリガー評価を一度実行して下書きさせてください。
compare-no-cases = 両バージョンで実行できるケースがありません。
compare-no-cases-hint = 評価、ゴールデン、トリガークエリのいずれかを追加してください。静的な比較（--static）にはケースは不要です。
compare-record-working = 結果として保存できるのは、作業コピーのスコアだけです。
compare-go-on = 同じ比較をもう一度開始すると、足りない試行だけが実行されます。
compare-not-recorded = 試行が足りないため、結果は記録していません。

compare-runs-differ = これらの実行は比較できません: { $what }。
compare-runs-differ-hint = 古いほうの実行を --before に指定すると、そのバージョンをもう一方と並べて再実行します。
compare-runs-also-differ = これらの実行は、スキル以外にも違いがあります: { $what }。
compare-differs-kind = 種類が { $was } から { $now } に変更
compare-differs-judge = 判定モデルが { $was } から { $now } に変更
compare-unknown = 比較「{ $id }」はありません。
compare-unknown-hint = `skillmark compare <skill> --list` でスキルの比較を一覧できます。
compare-unfinished = 比較 { $id } は実行中か、強制終了されています。
compare-cases-changed = この比較の後に、ケースが変更されています。
compare-no-case = この比較にケース「{ $case }」はありません。
compare-no-case-hint = この比較のケース: { $cases }

compare-case-edited = 2 つの実行の間に、ケースが編集されました。
compare-not-reached = このケースに達する前に、実行が終了しました。
compare-case-lone = このケースは片方の実行にしかありません。
compare-now-failing = 不合格に変化
compare-regressed = 悪化
compare-now-passing = 合格に変化
compare-mixed = 合格に変化（一部低下）
compare-better = 改善
compare-unchanged = 変化なし
compare-unmeasured = 未測定
compare-within-noise = { $change }（誤差の範囲）
compare-arrow = { $was } → { $now }
compare-dimension = { $name } { $was } → { $now }
compare-runs-passed = 合格回数 { $was } → { $now }
compare-expected = 期待: { $decision }
compare-used = 使用
compare-not-used = 不使用
compare-pass = 合格
compare-fail = 不合格
compare-never-loaded = エージェントはスキルを読み込みませんでした。
compare-other-skill = エージェントは { $name } を選びました。
compare-used-later = エージェントは後からスキルを使いました。
compare-not-met = 未達: { $what }
compare-what-worked = 良かった点: { $text }
compare-what-failed = 悪かった点: { $text }

compare-title-regressed = { $count } 件のケースが悪化しました
compare-title-incomplete = { $count } 件のケースが未測定です
compare-title-not-measured = 何も測定されていません
compare-title-safe = 合格するケースが増え、悪化はありません
compare-title-no-change = 悪化はなく、合格するケースの数も同じです
compare-nothing-measured = 両バージョンの結果がそろったケースはありません。
compare-passing = 合格は { $was }/{ $total } から { $now }/{ $total } になりました（{ $points } ポイント）。
compare-passing-same = 合格は { $now }/{ $total } のままです。
compare-loss-fails = 「{ $case }」が不合格になりました。
compare-loss = 「{ $case }」は { $names } が低下しました。
compare-loss-total = 「{ $case }」は合計点が下がりました。
compare-more-regressions = ほかに { $count } 件が悪化しました。
compare-improved = { $count } 件のケースでスコアが上がりました。
compare-all-noise = これは誤差の範囲です。繰り返しを増やすと判別できます。
compare-one-run = 各 1 回の実行では、変化と誤差を区別できません。
compare-safe-to-commit = コミットして問題ありません。
compare-do-not-commit = このままコミットすることはおすすめしません。

compare-heading = { $name }: { $before } → { $after }
compare-conditions = { $host }、モデルは両側とも { $model }。採点モデル: { $judge }。
compare-what-changed = 変更内容
compare-what-it-did = 変更の影響
compare-dimensions = 観点別（満点比）
compare-tally = { $share }（{ $percent }）
compare-tallies = 合格: { $was } → { $now }、差し引き { $net }
compare-counts = ケース: { $list }
compare-count =
    { $change ->
        [now-failing] 不合格に変化
        [regressed] 悪化
        [now-passing] 合格に変化
        [improved] 改善
        [unchanged] 変化なし
       *[unmeasured] 未測定
    } { $count } 件
compare-no-lines = テキストではないか、モードだけが異なります。
compare-column-case = ケース
compare-column-kind = 種類
compare-column-scores = 変更前 → 後
compare-column-where = 変化した点
compare-column-change = 変化
compare-column-dimension = 観点
compare-column-cases = ケース
compare-group-regressed = 悪化
compare-group-improved = 改善
compare-side-before = 変更前
compare-side-after = 変更後
compare-versions-heading = バージョン
compare-earlier-heading = 比較
compare-case-hint = `skillmark compare --show { $id } --case NAME` で、ケースの出力と判定の理由を表示できます。
compare-noise-ignored = 悪化はすべて誤差の範囲なので、--ignore-noise により通過とします。
compare-too-many = スキルと追加のパス 1 つまで、または --node とパス 2 つを指定してください。
compare-twice = 変更後のバージョンが 2 回指定されています。
picker-version = 比較するバージョンを選択

revert-summary = { $name } を { $version } に巻き戻し
revert-moved-on = プレビューの後にファイルが変更されました。
revert-nothing = そのバージョンとの差異はありません。
revert-ask = これらのファイルを巻き戻しますか？ [y/N]
revert-needs-force = 巻き戻すと編集が破棄されるため、--yes だけでは実行しません。
revert-needs-force-hint = --force を指定してください。編集は `skillmark undo` で復元できます。
revert-done = 巻き戻しました。編集は `skillmark undo { $id }` で復元できます。
