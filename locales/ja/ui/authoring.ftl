file-edit = 編集
file-more = このファイルのその他の操作
file-open = 外部エディターで開く
file-rename = 名前を変更…
file-rename-title = { $path } の名前を変更
file-rename-action = 名前を変更
file-delete = 削除
file-add = ファイルを追加
file-add-action = 追加
file-path = スキル内のパス
file-path-example = references/notes.md
copy-skill = 自分のスキルにコピー
copy-text = コピーは自由に変更できますが、更新は届きません。
copy-name = 名前
copy-action = コピー
copy-left-out = スキルの外を指すリンクはコピーしていません
home-label = 保存先

editor = { $path } を編集中
editor-unsaved = 未保存
editor-save = 保存
editor-done = 編集を終了
editor-discard = 破棄
editor-discard-title = 変更を破棄しますか？
editor-discard-text = 最後の保存以降に { $path } に入力した内容は失われます。
editor-findings = このファイルの指摘
editor-line = { $line } 行目
editor-tokens = 約 { $tokens } トークン
editor-fold = 圧縮の境界: エージェントが会話を圧縮すると、これ以降は失われます
editor-fold-at = 圧縮の境界: { $line } 行目
conflict-changed = 編集中に、ディスク上のファイルが変更されました。
conflict-deleted = 編集中に、このファイルが削除されました。
conflict-compare = 差分を表示
conflict-title = { $path } の 2 つのバージョン
conflict-text = 矢印で、ディスク側の変更を取り込めます。自分の版を保存しても、ディスク上の版は履歴に残ります。
conflict-theirs = ディスク上の版
conflict-mine = 自分の版
conflict-take = この変更をディスクから取り込む
conflict-save = 自分の版を保存
conflict-keep-both = 両方残す（自分の版は { $copy }）

fix = 修正
fix-all = すべて修正
fix-count = { $count } 件を自動で修正できます。適用前に変更内容を確認できます。
fix-title = 修正内容の確認
fix-apply = 適用
fix-nothing = 修正する箇所はもうありません。
fix-needs-review = 値または本文を変更
diff-form-only = 変わるのはエンコーディングか改行コードだけです。

evals = 評価
misses = ミス
misses-none = ミスは記録されていません
misses-text = ミスとは、このスキルが間違えた事例です。それを検出できる評価を追加するとクローズできます。
misses-start = 空のログを作成
miss-log = ミスを記録
miss-log-action = 記録
miss-what = 起きたこと
miss-should-have = 本来の動作
miss-optional = 任意
miss-in-golden = ゴールデン { $golden }: { $what }
miss-logged-on = 記録日
miss-fix = 修正内容
miss-source = 出典
miss-guard = 再発防止の評価
miss-guard-golden = ゴールデン
miss-open = 未解決
miss-fixed = 修正済み
miss-days-left =
    { $days ->
        [0] 期限超過
       *[other] 残り { $days } 日
    }
miss-drops-in =
    { $days ->
        [1] 1 日以内にレベルが下がります
       *[other] あと { $days } 日でレベルが下がります
    }
miss-make-eval = このミスから評価を作成
miss-close = 評価を指定してクローズ…
miss-close-title = { $id } をクローズ
miss-close-action = クローズ
miss-commit = 修正したコミット

history = 履歴
history-none = Skillmark はまだ何も変更していません
history-text = Skillmark がファイルに加えた変更は、すべてここに表示されます。{ $days } 日間は元に戻せます。最新の { $changes } 件は、古くなっても戻せます。
history-undo = 元に戻す: { $summary }
history-files = ファイル { $count } 個

new-skill = 新しいスキル
new-skill-action = 作成
new-skill-name = 名前
new-skill-name-example = release-notes
new-skill-description = 説明
new-skill-description-example = マージ済みの変更からリリースノートを書きます。変更履歴やリリースノートを頼まれたときに使います。
new-skill-description-hint = エージェントは、この説明だけを見てスキルを使うかどうかを決めます。何をするか、いつ使うかを書いてください。
conversation-pick = 会話から作成…
conversation-title = 会話から評価を作成
conversation-text = リクエストはタスクに、回答はレビュー待ちのゴールデンになります。どちらもスキル内に保存されるため、機密情報がないか先に確認してください。
conversation-action = タスクとゴールデンを追加
conversation-list = 会話
conversation-none = このスキルを使った会話はありません
conversation-none-text = Claude Code、Codex、Gemini CLI がこのコンピューターに保存している会話ログから探します。
conversation-off = 会話ログの読み取りはオフです
conversation-off-text = 設定で「スキルの使用回数を集計」をオンにすると、過去の会話がここに表示されます。
conversation-request = リクエスト
conversation-answer = 回答
conversation-no-answer = エージェントの回答はありません。
