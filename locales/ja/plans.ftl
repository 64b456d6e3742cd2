plan-no-run = { $path } に進行中の実行はありません。
plan-no-run-hint = `skillmark plan init --topic TOPIC --channel deep` で開始できます。
plan-already-live = { $path } では、すでに「{ $topic }」が進行中です。
plan-already-live-hint = `skillmark plan close` で終了するか、--force を指定して先にアーカイブしてください。
plan-topic-unreadable = （読み取り不可）
plan-corrupt = { $path } を読み取れません: { $cause }
plan-corrupt-hint = ファイルを修復するか、`skillmark plan close` でアーカイブしてください。
plan-corrupt-not-object = JSON オブジェクトではありません
plan-corrupt-tasks = "tasks" がリストではありません
plan-corrupt-task = "tasks" の { $position } 番目の項目に、整数の "id" がありません
plan-corrupt-bytes = { $line } 行目が有効なテキストではありません
plan-locked = 10 秒待ちましたが、{ $path } はプロセス { $holder } にロックされたままです。
plan-locked-hint = もう一度試してください。そのプロセスがこの実行を処理していない場合は、フォルダーを削除してください。
plan-not-a-worktree = { $path } は、この実行のリポジトリのワークツリーではありません。
plan-no-folder = { $path } はフォルダーではありません。
plan-task-unknown = この実行にタスク { $task } はありません。
plan-task-unknown-hint = 新しいタスクには --name が必要です。
plan-status-unknown = T{ $task } の状態が todo、active、review、done、blocked のいずれでもありません。`skillmark plan task { $task } --status` で設定してください。
plan-archive-unknown = 終了した実行に { $name } はありません。
plan-archive-unknown-hint = `skillmark plan list` で名前を確認できます。
plan-tree-unknown = このフォルダーは、追加済みのプロジェクトに含まれていません。
plan-outside = { $path } はプロジェクトの外にあるため、ここでは開きません。

plan-value-flag = 値を -- で始めることはできません
plan-value-control = 値に制御文字は使えません
plan-value-empty = 空にはできません
plan-value-choice = { $choices } のいずれかを指定してください
plan-value-id = タスクの ID は 1 以上の整数です
plan-preflight-empty = --review、--model、--effort、--workspace のうち、1 つ以上を指定してください。

plan-heading-no-colon = 見出し「Task { $heading }」にコロンがないため、タスクになりません
plan-heading-not-numbered = 「{ $id }」が数値ではないため、この見出しはタスクになりません
plan-duplicate-task = タスク { $task } が 2 回出てきます
plan-placeholder = タスク { $task } に TBD が残っています
plan-deferral = タスク { $task } は「same as」で別のタスクを参照していますが、実装者にはこのタスクしか見えません
plan-touch-unannotated = タスク { $task }: { $path } に (new)、(edit)、(test) のいずれかを付けてください
plan-touch-trailing-text = タスク { $task }: { $path } の注記の後にテキストがあります。| が抜けていませんか？
plan-bad-encoding = UTF-8 ではない文字があり、失われます。ファイルを UTF-8 で保存してください
plan-unclosed-fence = このコードフェンスが閉じていないため、ファイルの残りは無視されます
plan-no-title = 「# Plan:」のタイトルがありません
plan-no-ground-rules = 「- 」の項目を持つ「## Ground Rules」セクションがありません
plan-no-tasks = 「### Task 1: name」の見出しがありません
plan-out-of-sequence = タスク { $task } が { $position } 番目にあります。番号は 1 から連番にしてください
plan-no-contract = タスク { $task } に **Contract:** の行がありません
plan-no-touches = タスク { $task } に **Touches:** の行がありません
plan-no-steps = タスク { $task } に「- [ ]」のステップがありません
plan-no-proof = タスク { $task }: ステップ { $steps } 件中 { $unproven } 件で、「->」の後に確認方法がありません
plan-downshifted-flip = タスク { $task } はフリップなので、安価なモデルを使ったり推論の強度を下げたりはできません
plan-downshifted-review = タスク { $task } はレビュー必須なので、安価なモデルを使ったり推論の強度を下げたりはできません
plan-no-flip = 新しい動作を有効にする **Flips:** の行が、どのタスクにもありません
plan-many-flips = フリップにできるタスクは 1 つだけですが、**Flips:** がタスク { $tasks } にあります
plan-need-unmet = タスク { $task } に必要な { $symbol } を提供するタスクがありません
plan-need-later = タスク { $task } に必要な { $symbol } は、後のタスク { $by } が提供します
plan-need-cycle =
    { $count ->
        [1] タスク { $tasks } は自身だけが提供するものを必要とするため、開始できません
       *[other] タスク { $tasks } は互いを待つため、どれも開始できません
    }
plan-shared-path = タスク { $tasks } はどれも { $path } を変更するため、同時には実行できません
plan-bad-effort = タスク { $task }: Effort に指定できるのは low だけで、「{ $word }」は使えません
plan-bad-builds = タスク { $task }: Builds の「{ $word }」は、D1 のような決定事項ではありません
plan-no-builds = タスク { $task } に **Builds:** の行がありません
plan-spec-missing = 仕様書 { $path } を読み取れません: { $cause }
plan-spec-no-decisions = 仕様書 { $path } に、「### D1.」のような決定事項の見出しがありません
plan-unknown-decision = タスク { $task } が実装する { $decision } は、仕様書にありません
plan-decision-unbuilt = { $decision } を実装するタスクがありません
plan-summary-tasks = { $file }: タスク { $count } 件
plan-summary-flip = フリップはタスク { $task }
plan-summary-tiers = ティア { $tiers }
plan-summary-errors = エラー { $count } 件
plan-summary-warnings = 警告 { $count } 件
plan-summary-no-errors = エラーなし
plan-finding-error = エラー
plan-finding-warn = 警告
plan-finding = { $message }（{ $line } 行目）

plan-rejected = 何もインポートしていません。{ $summary }。最初のエラー: { $first }
plan-rejected-hint = `skillmark plan validate` ですべてのエラーを確認できます。--force を指定すると、エラーがあってもタスクをインポートします。
plan-rejected-empty = { $file } にタスクがないため、何もインポートしていません。
plan-imported = { $file } からタスク { $count } 件をインポート
plan-would-import = ドライラン: { $imported }
plan-orphan = T{ $task } { $name }（{ $status }）は孤立しています。実行にはありますが、プランにはもうありません。
plan-orphan-hint = このようなタスクを削除するには、--prune を指定して再インポートしてください。
plan-pruned = プランにない T{ $task } { $name }（{ $status }）を削除
plan-renamed = T{ $task }（{ $status }）の名前が「{ $from }」から「{ $to }」に変わりました。
plan-renamed-hint = 別の作業になった場合は、`skillmark plan task ID --status todo --no-reviewed` でリセットしてください。

plan-show-heading = sluice { $channel } · { $topic } · { $done }/{ $total } 完了
plan-show-plan = プラン
plan-show-record = 記録
plan-show-unreviewed = 未レビュー
plan-show-debt = 完了済みでレビュー待ち { $count } 件: { $tasks }
plan-show-preflight = 事前確認
plan-show-paused = 一時停止中
plan-show-final = 最終レビュー
plan-not-recorded = 記録なし
plan-list-none = 実行はありません。
plan-list-live = 進行中
plan-ready-no-graph = 依存や変更対象を持つタスクがないため、この実行にはコントラクトのグラフがありません。
plan-ready-no-graph-hint = `skillmark plan import PLAN` でプランを再インポートしてください。
plan-ready-paused = 実行は一時停止中です: { $reason }
plan-ready-count = 開始可能 { $count } 件
plan-ready-parallel = 開始可能 { $count } 件 · それぞれ別のワークツリーで
plan-ready-serial = 開始可能 { $count } 件 · 同じワークスペースで 1 件ずつ
plan-ready-clash = T{ $one } と T{ $other } は { $paths } が共通
plan-ready-flight-clash = T{ $one } は T{ $other }（{ $status }）と { $paths } が共通
plan-ready-wave = 衝突のないウェーブ: { $tasks }
plan-ready-wave-empty = 衝突のないウェーブ: なし
plan-ready-wave-flip = 衝突のないウェーブ: フリップの進行中はなし
plan-ready-waiting = コントラクト待ち { $count } 件
plan-ready-needs = { $symbols } が必要
plan-ready-supplier = { $symbol } は { $tasks } が提供
plan-ready-no-supplier = { $symbol } を提供するタスクなし
plan-ready-flip = フリップは単独で実行
plan-ready-flip-needs = まだ { $symbols } が必要
plan-ready-flip-met = 依存は解決済み
plan-ready-flip-free = 依存は解決済みで、進行中のタスクなし

plan-ledger-elapsed = 経過時間
plan-ledger-tool-calls = ツール呼び出し
plan-ledger-tokens = トークン
plan-ledger-token-kinds = { $total }（入力 { $input }、出力 { $output }、キャッシュ読み取り { $read }、キャッシュ書き込み { $written }）
plan-ledger-who = エージェント
plan-ledger-share = 割合
plan-ledger-main = メインの会話
plan-ledger-no-transcript = この実行に対応する Claude Code の会話ログがありません。
plan-ledger-not-a-transcript = { $path } に Claude Code の会話がありません。会話ログは、1 行に 1 つの JSON オブジェクトを持つ形式です。
plan-ledger-no-start = 実行に開始時刻がないため、会話ログと対応付けられません。
plan-ledger-reading-off = 会話ログの読み取りは、設定でオフになっています。
plan-ledger-partial = 一部のエージェントの数値は記録がないため、合計に含まれていません。

plan-alert-blocked = { $topic } でタスク { $count } 件がブロックされています
plan-alert-task = T{ $task } { $name }
plan-alert-finished = { $topic } が完了しました
plan-alert-finished-body = { $project } で { $total }/{ $total } 件が完了しました。{ $debt ->
        [0] {""}
       *[other] タスク { $debt } 件が未レビューです。
    }
plan-tray =
    { $done }/{ $total } 完了{ $blocked ->
        [0] {""}
       *[other] 、ブロック { $blocked } 件
    }: { $topic }
plan-tray-unreadable = { $project } の実行を読み取れません

plan-diff-no-range = タスク { $task } の差分には、ベースとコミットの両方が必要です。
plan-diff-left-out = ほか { $count } 個の変更ファイルは表示していません。
plan-diff-no-repository = { $path } は git リポジトリの中にありません。
plan-diff-unknown-revision = リポジトリに { $revision } というコミットはありません。

plan-status-line-add = Claude Code のステータスラインにプランの進捗を追加
plan-status-line-remove = Claude Code のステータスラインからプランの進捗を削除
plan-status-line-kept = 今のステータスラインはそのまま動作し、その下にプランが表示されます。
plan-status-line-overridden = { $project } には独自のステータスラインがあり、そちらが優先されます。`skillmark plan statusline --project` でプランを追加できます。
plan-status-line-foreign = { $path } のステータスラインはコマンドではないため、追加できません。
plan-status-line-no-home = ホームフォルダーがないため、Claude Code のフォルダーが見つかりません。
plan-status-line-unchanged = ステータスラインはすでに指定どおりです。
plan-status-line-ask = 変更しますか？ [y/N]
