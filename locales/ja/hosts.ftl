host-unknown = 「{ $name }」というホストはありません。{ $known } から選んでください。
host-unable = { $host } では、この種類の試行を実行できません。
host-unable-advice = claude-code や codex など、別のホストを選んでください。
host-no-backend = { $host } ではバックエンドを選べません。
host-no-backend-advice = 指定を省いてください。エージェント自身の設定にあるプロバイダーが使われます。
host-bad-url = バックエンドが http または https の URL ではありません。
host-url-has-secret = バックエンドの URL にユーザー名、パスワード、クエリのいずれかが含まれており、実行の記録に残ってしまいます。
host-url-advice = バックエンドには、http://localhost:11434/v1 のようなベース URL だけを指定してください。キーは環境変数に設定します。
host-claude-on-gateway = { $backend } はゲートウェイのため、「{ $model }」の代わりに別のモデルが応答する可能性があります。
host-claude-on-gateway-advice = 結果に正しいモデルが記録されるよう、ゲートウェイ側のモデル名を指定してください。
host-bad-settings = { $path }: { $cause }
host-bad-settings-advice = ファイルを修復してください。エージェントのログイン方法が書かれている場合があります。

host-not-on-path = PATH に { $program } というプログラムがありません。
host-not-at = { $path } に { $host } がありません。
host-no-version = { $path } のバージョンを取得できませんでした: { $cause }
host-cannot-start = { $host } を起動できませんでした: { $cause }
host-missing-advice = { $host } をインストールするか、設定でプログラムのパスを指定してください。

host-no-workspace = 試行用のフォルダーを準備できませんでした: { $cause }
host-no-workspace-advice = HOME が設定されていること、TMPDIR がその外の書き込み可能なフォルダーを指していることを確認してください。
host-no-home = ホームフォルダーがありません
host-no-folder-outside-home = ホームフォルダーの外に一時フォルダーがありません
host-file-outside = ケースのファイル「{ $path }」が、試行用のフォルダーの外に置かれてしまいます。
host-file-is-settings = ケースのファイル「{ $path }」は、エージェントや git に設定として読み込まれてしまいます。
host-file-advice = ケース内で、ファイルに別のパスを指定してください。
host-cannot-pack = { $path } を試行用にコピーできません: { $cause }
host-pack-advice = 修復するか削除してください。リンクは、リンク先のファイルのコピーで置き換えられます。
host-link-outside = リンク先の { $target } が、隠しファイルであるか、スキルのリポジトリの外にあります
host-skill-too-large = スキルと必要なファイルの合計が、上限の { $limit } MiB を超えています

host-edits-only = { $host } は試行用フォルダー内のファイルの編集だけが可能で、コマンドは実行していません。{ $cause }
host-codex-no-commands = Codex はコマンドを実行できず、スキルを読むこともできませんでした。{ $cause }
host-sandbox-none = このシステムではサンドボックスを使えません。
host-sandbox-container = サンドボックスにはコンテナーが必要ですが、Skillmark はコンテナーを起動しません。
host-sandbox-needs = サンドボックスを使うには、{ $packages } をインストールしてください。
host-sandbox-broken = この環境ではサンドボックスが起動しません: { $cause }

host-saw-others = { $host } の一覧に、見えないはずのスキルがありました: { $skills }
host-saw-others-advice = 管理者や、エージェントの新しいバージョンが提供している可能性があります。オフにするか、他のスキルと併用する条件で測定してください。
host-hid-skill = { $host } の一覧に { $skill } がないため、この試行ではテストになりません。
host-hid-skill-advice = スキルに `skillmark show` を実行して、このエージェントが読み込まない、または提示しない理由を確認してください。
host-baseline-read-skill = スキルなしの試行で、エージェントが { $skill } を見つけて読みました。
host-read-evidence = エージェントがスキルの評価またはゴールデンを開きました。
host-read-advice = エージェントの動作を確認してください。インストール済みのスキルへのパスがケースにあれば、取り除いてください。
host-no-listing = { $host } に見えているスキルを取得できませんでした: { $cause }
host-unconfirmed = { $host } がスキルの一覧を示さなかったため、隔離を確認できていません。

host-reported = { $host }: { $text }
host-unfinished = { $host } が結果を返さずに停止しました。{ $cause }
host-timeout = { $host } が { $seconds } 秒以内に終了しませんでした。
host-unknown-events = { $host } から Skillmark の知らないイベントが届いたため、スキップしました: { $events }
host-unknown-ending = { $host } は、Skillmark が解釈できる結果を返しませんでした。届いたイベント: { $events }
host-exit-code = 終了コード { $code } で終了しました。
host-exit-signal = シグナルで終了しました。
host-exit-time = 時間がかかりすぎました。
host-exit-flood = 出力が上限の { $limit } MiB を超えました。
host-no-key = { $variable } が設定されていません。
host-codex-keyring = Codex はログイン情報をキーリングに保存しており、試行からはアクセスできません。
host-codex-keyring-advice = config.toml に cli_auth_credentials_store = "file" を設定して `codex login` を実行するか、CODEX_API_KEY を設定してください。
host-login-advice = ターミナルで `{ $program }` を起動してログインするか、API キーを確認してから、もう一度試してください。
host-key-advice = { $variable } に有効なキーを設定して、もう一度試してください。
host-quota-advice = 上限がリセットされるのを待つかクレジットを追加してから、実行を再開してください。
host-timeout-advice = モデルへの接続を確認してから、実行を再開してください。
host-error-advice = ターミナルで `{ $program }` がこのモデルで応答することを確認してから、実行を再開してください。
host-unreadable-advice = エージェントのバージョンが古すぎるか、新しすぎる可能性があります。エージェントと Skillmark を更新するか、設定で別のバージョンのパスを指定してください。

host-api-no-url = api ホストのアドレスがありません。バックエンドの指定がなく、OPENAI_BASE_URL も未設定です。
host-api-no-model = api ホストにはモデル名が必要です。
host-api-no-model-advice = サーバー側のモデル名を指定してください。
host-api-unreachable = エンドポイントに接続できませんでした: { $cause }
host-api-bad-reply = エンドポイントの応答が chat completion の形式ではありません。
host-api-advice = サーバーが起動していること、URL とモデル名が正しいことを確認してください。
host-api-binary = ケースのファイル「{ $path }」はテキストではありません。api ホストが送れるのはテキストだけです。
host-api-cut = トークン数の上限に達したため、サーバーが回答を途中で打ち切りました。
