plans = プラン
plans-none = プランを進めているエージェントはありません
plans-none-text = 追加済みのプロジェクトでエージェントが「skillmark plan」を実行すると、進捗がここにリアルタイムで表示されます。エージェントに手順を教えるには、カタログの plan-and-dispatch スキルを使います。
plans-live = 進行中の実行
plans-unreadable = 読み取り不可
plans-not-recorded = 記録なし

plans-summary = 進捗
plans-started = 開始: { $time }
plans-updated = 最終変更: { $time }
plans-closed = 終了
plans-paused = 一時停止中: { $reason }
plans-done = { $done }/{ $total } 完了
plans-blocked = ブロック { $blocked } 件
plans-debt = 未レビュー { $unreviewed } 件
plans-final-review = 最終レビュー済み
plans-preflight = 事前確認の回答
plans-preflight-review = レビュー
plans-preflight-workspace = ワークスペース
plans-model = モデル
plans-effort = 推論の強度
plans-record = 記録

plans-views = 表示
plans-view-board = ボード
plans-view-graph = グラフ
plans-view-plan = プラン
plans-findings = （指摘 { $findings } 件）
plans-view-ledger = 台帳
plans-view-closed = 終了した実行

plans-status-todo = 未着手
plans-status-active = 作業中
plans-status-review = レビュー中
plans-status-blocked = ブロック中
plans-status-done = 完了
plans-status-unknown = 不明
plans-no-tasks = この実行にはまだタスクがありません。エージェントがプランをインポートすると表示されます。
plans-no-graph = 依存やパスを持つタスクがないため、順序は不明です
plans-wave = 次のウェーブ: { $tasks }
plans-wave-serial = 次のウェーブ: { $tasks }{ $count ->
        [1] {""}
       *[other] （1 件ずつ）
    }
plans-wave-flip = 次: フリップ { $tasks } を単独で実行
plans-wave-flip-in-flight = フリップの進行中は、ほかのタスクを開始しません
plans-wave-none = 開始できるタスクはまだありません
plans-next = 次
plans-flip = フリップ
plans-flip-text = 新しい動作を有効にする唯一のタスクです。単独で実行します。
plans-unreviewed = 未レビュー
plans-waits = 待機の理由
plans-wait-needs = { $tasks } の { $symbols } が必要
plans-wait-unoffered = { $symbols } が必要（提供するタスクなし）
plans-wait-alone = 開始可能または進行中のタスクがなくなってから、単独で実行
plans-wait-flip = 単独で実行するフリップを待機
plans-wait-in-flight = 進行中の { $task } と { $paths } が共通
plans-wait-in-wave = 先に実行する { $task } と { $paths } が共通
plans-graph-key = 矢印の先は、何かを必要とするタスクです。提供されると実線になります。ほかの矢印から導ける矢印は省略しています。
plans-graph-loose = 他のタスクとの関連なし
plans-graph-large = グラフを表示できるのは、タスク { $most } 件までです。

plans-task-status = 状態
plans-reviewed = レビュー済み
plans-reviewed-text = ティア 1 以上の完了タスクは、これをオンにするまで未レビューとして扱われます。
plans-task-waits = 待機
plans-task-needs = 依存
plans-need-from = { $symbol }（{ $tasks } が提供）
plans-task-offers = 提供
plans-task-touches = 変更対象
plans-task-tier = ティア
plans-tier =
    { $tier }: { $tier ->
        [0] テスト付きの新規コードで、依存するものがない
        [1] 既存コードを変更する、または他が依存する
        [2] テストがない
       *[other] フリップ、またはレビュー必須
    }
plans-task-base = ベース
plans-task-commit = コミット
plans-diff =
    { $count ->
        [0] 変更ファイルなし
       *[other] 変更ファイル { $count } 個
    }
plans-diff-left-out = ほか { $count } 個は表示していません。
plans-diff-later = ベースとコミットがそろうと、ここに変更が表示されます。

plans-no-plan = この実行にはプランファイルが指定されていません。
plans-error = エラー
plans-warning = 警告
plans-line = { $line } 行目

plans-elapsed = 経過時間
plans-tool-calls = ツール呼び出し
plans-tokens = トークン
plans-agent = エージェント
plans-share = トークンの割合
plans-main = メインの会話
plans-token-kinds = Claude Code の会話ログに基づきます。トークン: 入力 { $input }、出力 { $output }、キャッシュ読み取り { $cache_read }、キャッシュ書き込み { $cache_written }。
plans-seconds = { $seconds } 秒
plans-minutes = { $minutes } 分 { $seconds } 秒
plans-hours = { $hours } 時間 { $minutes } 分

plans-status-line-open = ステータスライン…
plans-status-line-title = Claude Code に進捗を表示
plans-status-line-text = 実行の進行中、Claude Code のプロンプトの下に進捗を 3 行で表示します。変更するのはこの設定だけで、履歴から元に戻せます。
plans-status-line-there = Claude Code のステータスラインには、すでにプランの進捗が表示されます。
plans-status-line-add = ステータスラインに追加
