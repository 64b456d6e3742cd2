desktop-name = Skillmark
desktop-usage =
    使い方: skillmark-desktop [--hidden] [--lang en|zh|ja] [FOLDER]

    Skillmark を開きます。起動中の場合は前面に表示します。

      FOLDER     このスキルのフォルダーを追加して表示
      --hidden   トレイがあれば、トレイに格納して起動
      --lang     設定にかかわらず、この言語で表示
desktop-unexpected-argument = 不明な引数です: { $argument }
desktop-already-running = Skillmark はこのデータフォルダーですでに起動しています。そのウィンドウかトレイアイコンを使ってください。
desktop-data-unusable = データフォルダー { $folder } を使用できません: { $cause }
desktop-cannot-start = Skillmark を起動できません

tray-open = Skillmark を開く
tray-quit = 終了
tray-all-clear = 対応が必要な項目はありません
tray-attention = 受信箱に { $count } 件
tray-skill = { $name }: { $text }
tray-more = ほか { $count } 件…

picker-folder = スキルのフォルダーを追加
picker-host = { $host } のプログラムを選択
picker-report = レポートを保存
picker-signers = allowed_signers ファイルの鍵を信頼
desktop-link-refused = 開けるのは http と https のリンクだけです。
desktop-project-unknown = このフォルダーはプロジェクトに追加されていません。
desktop-project-unknown-hint = 先に「フォルダーを追加」で追加してください。
desktop-cannot-open = { $target } を開けませんでした: { $cause }
desktop-autostart-failed = 「ログイン時に起動」を変更できませんでした: { $cause }
desktop-command-failed = Skillmark で内部エラーが発生しました: { $cause }
desktop-no-editor = テキストファイルを開くプログラムが設定されていません
