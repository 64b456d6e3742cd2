install-summary = { $names } をインストール
install-some-of =
    { $more ->
        [0] { $named }
       *[other] { $named }（ほか { $more } 個）
    }
install-nothing-to-do = すべて配置済みです。
install-moved-on = プレビューの後に変更があったため、何もしていません。もう一度確認してください。
install-no-user-folder = { $agent } には、プロジェクト外のスキル用フォルダーがありません。
install-no-project-folder = { $agent } には、プロジェクト内のスキル用フォルダーがありません。
install-project-is-home = { $path } はホームフォルダーで、プロジェクトではありません。
install-project-is-home-hint = 全プロジェクト用にインストールするには、--project を省いてください。
install-name-for-many = このソースにはスキルが { $n } 個あり、すべてに同じ名前は付けられません。
install-name-for-many-hint = --skill で 1 つ選んでください。
install-file-missing = { $name } の skill.json に書かれた { $file } が、スキルにありません。
install-agent-unsupported = カタログは { $name } を { $agent } 向けに提供していないため、このエージェントは除外します。
install-no-agent-supported = 指定したエージェント向けに提供されているものはありません。
install-other-version = { $name } の別のバージョンがインストール済みのため、そのまま残します。ソース側の変更は `skillmark update { $name }` で確認できます。
install-renamed = { $name } という名前は使用中のため、{ $other } としてインストールします。
install-source-only-here = ロックファイルに記録される { $source } は、ほかのコンピューターにはありません。
install-also-for-user = { $path } にも { $name } というスキルがあります。どちらか一方しか読み込まないエージェントもあります。
install-will-not-load = { $agent } は { $name } を読み込みません。{ $reason }
install-clash = { $name } という名前は { $path } で使われています。何も変更していません。
install-clash-hint = --rename で { $other } としてインストールするか、--as NAME で名前を指定してください。
install-clash-adopt-hint = { $hint }同じスキルであれば、`skillmark adopt { $name } --from { $source }` で引き継げます。
install-fails-audit = { $names } は監査で不合格です。何も変更していません。
install-fails-audit-hint = 指摘を確認してください。それでも信頼する場合は --despite-audit を指定します。--yes だけでは続行しません。
install-force-hint = 続行するには --force を指定してください。ファイルはバックアップされ、`skillmark undo` で復元できます。

install-record-broken-hint = ファイルはそのまま残しています。修復してください。削除すると、Skillmark がこのスキルをインストールした記録は失われます。
install-lock-broken-hint = ファイルはそのまま残しています。修復するか、バージョン管理から取得し直してください。
install-stray-path = { $path } は使用できません。記載された「{ $stray }」がフォルダーの外にあります。
install-not-recorded = Skillmark が { $name } をインストールした記録はありません。
install-no-such-name-hint = `skillmark update --check --offline` で、インストールしたスキルを一覧できます。
install-only-locked-hint = プロジェクトのロックファイルには記載されています。先に `skillmark install --locked --project { $project }` を実行してください。
install-elsewhere-hint = プロジェクトにインストールされています。--project { $project } を指定してください。
install-for-user-hint = 全プロジェクト用にインストールされています。--project を省いてください。
install-in-two-scopes = { $name } は、{ $project } の中と外の両方にインストールされています。
install-in-two-scopes-hint = --project でプロジェクトを指定するか、プロジェクトの外でコマンドを実行してください。
install-no-lock-hint = `skillmark install SOURCE --project DIR` で作成されます。
install-lock-no-agents = ロックファイルに、{ $name } のエージェントが記載されていません。
install-lock-skill-gone = ロックファイルに記載された { $name } が、{ $source } にありません。
install-lock-mismatch = { $source } の { $name } は、{ $file } がロックファイルと一致しません。何も変更していません。
install-lock-mismatch-hint = ソースかロックファイルが変更されています。--locked なしでインストールすると、内容を確認してロックし直せます。
install-lock-in-the-way = { $path } は、{ $lock } に記載されたスキルではありません。何も変更していません。
install-lock-in-the-way-hint = 別の場所に移動してから、もう一度試してください。
install-differs-from-lock = プロジェクトがロックファイルと一致しません: { $files }。何も変更していません。
install-not-in-lock = { $name } はここにインストールされていますが、ロックファイルにはもうありません。`skillmark remove { $name }` で削除できます。

install-the-server = { $path } の MCP サーバー「{ $name }」
install-the-hook = { $path } のセッションフック
install-the-block = { $path } のスキル用ブロック
install-extra-edited = { $what }は手元で変更されているため、そのまま残します。
install-extra-taken = { $what }はすでにあり、カタログのものとは異なります。手元のものを残します。
install-destination-outside = カタログが書き込もうとしている { $path } は、許可されたフォルダーの外にあるため、除外します。
install-destination-shared = カタログが全体を書き換えようとしている { $path } は、他のプログラムも使うため、除外します。
install-server-unsupported = MCP サーバー { $name } は { $agent } には設定しません。スキルに必要な場合は、手動で追加してください。
install-hook-script-unsupported = カタログのフックスクリプト { $script } は設定しません。
install-script-missing = カタログのスクリプト { $script } はスキルに同梱されていないため、実行できません。
install-script-changed = 表示したスクリプトから内容が変わっています。
install-script-cannot-start = bash を起動できませんでした: { $cause }
install-script-timed-out = { $minutes } 分経過したため停止しました。

remove-summary = { $names } を削除
remove-summary-agents = { $agents } から { $names } を削除
remove-nothing-to-do = Skillmark がそこにインストールしたものはないため、何も削除しません。
remove-has-edits = { $files } が手元で変更されています。何も削除していません。
remove-by-path-hint = それでも削除するには、フォルダーを指定してください: `skillmark remove --path { $path }`。
remove-no-room = 他のエージェント用にスキルを { $path } に置く必要がありますが、そこには別のものがあります。
remove-not-for-agent = { $name } は { $asked } 用ではなく、{ $agents } 用にインストールされています。
remove-disable-hint = そのエージェントが別のエージェントのフォルダーから読み込んでいる場合は、`skillmark disable` でオフにできます。
remove-still-read = { $agent } は、別のエージェントに必要な { $path } も読み込みます。`skillmark disable` でオフにできます。
remove-not-ours-to-remove = { $path } はプラグイン、エージェント、管理者のいずれかのものです。追加した場所で削除してください。
remove-holds-too-much = { $path } にはホームフォルダーか Skillmark のデータが含まれるため、削除しません。
remove-is-recorded = { $path } は Skillmark がインストールしたものです。
remove-is-recorded-hint = `skillmark remove { $name }` で、付属物ごと削除できます。

share-summary = { $names } を他のエージェントに追加
share-must-copy = { $path } へのリンクはいずれ切れるため、スキルをコピーします。
share-clash-hint = このスキルのコピーであれば、`skillmark reconcile` で内容を統一できます。
reconcile-summary = { $name } のコピーを { $path } に統一
reconcile-nothing-to-do = 差異のあるコピーはありません。
reconcile-has-edits = { $paths } に書かれた内容が置き換えられてしまいます。何も変更していません。

install-cli-ask = 続行しますか？ [y/N]
install-cli-ask-audit = 監査で不合格です。それでも続行しますか？ [y/N]
install-cli-ask-edits = 手元の変更は失われます（`skillmark undo` で復元できます）。続行しますか？ [y/N]
install-cli-ask-scripts = スクリプトも実行しますか？実行結果は元に戻せません。 [y/N]
install-cli-ask-rename = 提案された名前でインストールしますか？ [y/N]
install-cli-ask-activation = Claude Code のセッション開始時に、毎回 { $names } を知らせますか？ { $default ->
        [global] { "[Y/n]" }
       *[session] { "[y/N]" }
    }
install-cli-files = ファイル { $n } 個
install-cli-present = インストール済み
install-cli-copy = コピー
install-cli-link = リンク
install-cli-file = ファイル
install-cli-server = MCP サーバー
install-cli-hook = フック
install-cli-block = ブロック
install-cli-fail = 不合格
install-cli-warn = 警告
install-cli-more-risks = ほか { $n } 件。`skillmark audit` に同じソースを指定すると、すべて表示できます。
install-cli-clash = 名前が使用中
install-cli-clash-offer = 使える名前: { $name }
install-cli-edited = 手元の変更
install-cli-left = 残す
install-cli-script = スクリプト { $path }（{ $folder } で実行）:
install-cli-script-skipped = { $path } は実行していません。実行するには --run-scripts を指定してください。
install-cli-script-ran = { $path } を実行しました。実行結果は元に戻せません。
install-cli-script-failed = { $path } が失敗しました。
install-cli-done = 完了: { $summary }
install-cli-dry-run = ドライランのため、何も変更していません。
install-cli-unrecorded = Skillmark 以外でインストール
install-cli-kept = { $path } のバージョンを残します
install-cli-replacing = { $path } での変更:
install-cli-blocked = { $path } は変更しません。{ $reason }
install-cli-clash-line = { $name } という名前は { $path } で使われています。{ $other } は使えます。
