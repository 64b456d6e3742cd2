general = 一般
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
language = 言語
language-system = 自動
language-text = ウィンドウ、トレイ、コマンドラインに適用されます。
language-fixed = 現在は --lang または SG_LANG が優先されています。この設定は、それらを指定せずに起動したときに適用されます。
notifications = 通知
notifications-text = 再測定が必要になったときや、インストール済みのスキルにリスクが増えたときに、デスクトップに通知します。
close-to-tray = 閉じたらトレイに格納
close-to-tray-text = ウィンドウを閉じた後も監視を続けます。
close-to-tray-none = このデスクトップにはトレイがないため、ウィンドウを閉じると Skillmark は終了します。
start-at-login = ログイン時に起動
start-at-login-text = ログインした時点からスキルを監視します。

settings-context = コンテキストと使用状況
read-usage = スキルの使用回数を集計
read-usage-text = エージェントの会話ログを読み取り、回数と日付だけを保存します。オフにすると集計は消去されます。
context-window = コンテキストウィンドウ
context-window-text = スキル一覧の予算は、モデルのコンテキストウィンドウに対する割合で決まります。
context-window-usual = 各エージェントの標準値

folders = プロジェクトとフォルダー
folders-none = 追加されていません。エージェント自身のフォルダーは常に読み取ります。
folders-text = ここでフォルダーを削除しても、ファイルは消えません。
folder-missing = 見つかりません
rescan = 再スキャン

agents-here = このコンピューターのエージェント
agents-none = 見つかりませんでした。
agents-others = Skillmark が対応するその他のエージェント（{ $count }）

own-key = 自分の鍵
key-state-none = 鍵はまだありません。最初の承認時に作成され、パスフレーズも設定できます。パスフレーズがないと、あなたの権限で動くどのプログラムでも鍵を使えます。
key-state-unprotected = 鍵にパスフレーズがありません。エージェントを含め、あなたの権限で動くどのプログラムでも、あなたの名前で承認できます。
key-state-protected = 鍵にはパスフレーズがあり、承認時に入力を求められます。
own-key-share = この行を allowed_signers ファイルで信頼した同僚には、あなたの承認が署名済みと表示されます。

signers = 信頼する署名者
signers-text = これらの鍵による承認は「署名済み」になります。それ以外の鍵による承認は「未検証」と表示されます。
signers-add = allowed_signers ファイルを信頼
signers-accepted =
    { $count ->
        [0] このファイルに新しい鍵はありません
       *[other] { $count } 個の鍵を信頼しました
    }
signer-remove-title = { $name } の信頼を解除しますか？
signer-remove-text = この鍵による承認は「未検証」と表示されるようになります。

data-folder = データフォルダー
log-text = ログには、Skillmark の動作と発生した問題が記録されます。このコンピューターの外には送信されません。
log-open = ログを開く
