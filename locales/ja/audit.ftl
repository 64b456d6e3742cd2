audit-list =
    { $more ->
        [0] { $list }
       *[other] { $list }（ほか { $more } 件）
    }
audit-can-nothing = 指示のみです。スクリプトの同梱、読み込み時の実行、ツールの事前許可はありません。
audit-can-run = コマンドを実行します。
audit-can-hook = { $list } に、セッションの終了まで動くフックを設定します。
audit-can-run-on-load = 読み込み時に { $list } を実行します。
audit-can-contact = { $list } と通信します。
audit-can-read = 環境変数 { $list } を読み取ります。
audit-can-use = { $list } を確認なしで使用できます。
audit-can-leave = フォルダー外のファイル { $list } にリンクしています。

audit-adds-code = スクリプト
audit-adds-risks = リスク { $n } 件（{ $list }）
audit-adds-hooks = フック { $n } 個
audit-adds-inline = 読み込み時に実行されるコマンド { $n } 個
audit-adds-hosts = 通信先 { $list }
audit-adds-variables = 環境変数 { $list }
audit-adds-tools = 事前許可ツール { $list }
audit-adds-links = フォルダー外へのリンク { $list }

accept-needs-reason = この指摘を許容する理由を入力してください。
accept-no-finding = { $skill } にキー { $key } の警告や不合格はありません。
accept-no-finding-hint = キーはテキストとともに変わります。もう一度監査して、現在のキーを確認してください。
accept-not-a-project = { $path } はスキルまたはエージェントのインストール済みファイルの一部なので、許容の記録を保存できません。
accept-not-a-project-hint = 自分のプロジェクトのルートを指定してください。自分用に許容する場合は、プロジェクトの指定を省きます。
accept-outside-project = { $skill } はプロジェクト { $path } の中にありません。
accepted-without-reason = エントリー { $key } には理由がないため、何も許容されません。
withdraw-nothing = キー { $key } の指摘は許容されていません。
history-accept = { $skill } の { $check } の指摘を許容
history-withdraw = { $skill } の指摘の許容を撤回

group-A = コンテキストのコスト
group-B = 権限の範囲
group-C = コードのリスク
group-D = 指示の乗っ取り
group-E = 説明の品質

check-A1-title = SKILL.md のサイズ
check-A1-detail = 読み込むたびに約 { $tokens } トークン（{ $chars } 文字）を使います。
check-A1-heavy = 読み込むたびに約 { $tokens } トークン（{ $chars } 文字）を使います。詳細は参照ファイルに移せます。
check-A2-title = 説明の長さ
check-A2-detail = { $chars } 文字が、すべてのセッションに含まれます。
check-A2-missing = 説明がないため測れません。
check-A3-title = 必要時に読むファイル
check-A3-detail = 必要なときだけ読まれるファイルを { $n } 個参照しています。
check-A3-none = 参照ファイル、アセット、スクリプトへの参照はありません。
check-A4-title = パッケージのサイズ
check-A4-detail = ファイル { $files } 個、合計 { $size } です。

check-B1-title = 事前許可ツール
check-B1-declared = 確認なしで使用できます: { $tools }
check-B1-missing = ありません。エージェントは通常どおり確認を求めます。
check-B2-title = 許可の広さ
check-B2-badge = 広い権限
check-B2-wide = 実質的に制限のないルールがあります。
check-B2-narrow = すべてのコマンドやパスを許可するルールはありません。
check-B3-title = 起動方法
check-B3-manual = 手動でのみ起動できます。
check-B3-auto = モデルが自分で起動できます。
check-B4-title = スクリプト
check-B4-detail = コードファイルを { $n } 個同梱しています: { $list }
check-B4-none = コードは同梱していません。
check-B5-title = フック
check-B5-detail = 読み込み時にフックを { $n } 個設定します。
check-B5-none = フックは設定しません。
check-B6-title = 読み込み時に実行するコマンド
check-B6-detail = 読み込み時にコマンドを { $n } 個実行します。
check-B6-none = 読み込み時には何も実行しません。
check-B7-title = フォルダー外へのリンク
check-B7-detail = { $n } 個のリンクがスキルの外を指しています。
check-B7-none = スキルの外を指すリンクはありません。

check-C-none = 見つかりませんでした。
check-C-hits = { $n } か所で見つかりました。対応は不要です。
check-C-escalated = { $n } か所で見つかりました。スキルを使う前に、印の付いた箇所を確認してください。
check-C1-title = ネットワーク
check-C2-title = 他のプログラムの実行
check-C3-title = 認証情報と環境変数
check-C3-badge = 認証情報の読み取り
check-C4-title = エンコードされた内容
check-C4-badge = エンコード済みコード
check-C5-title = インストールフック
check-C5-badge = インストールフック
check-C6-title = ダウンロードした内容の実行
check-C6-badge = ダウンロードして実行
check-C7-title = 読み取れなかったコードとデータ
check-C7-badge = 一部未検査

check-D-none = 見つかりませんでした。
check-D1-title = 指示を上書きする表現
check-D1-badge = 指示の上書き
check-D1-hit = エージェントに指示を無視させる表現があります。
check-D2-title = 指示の中の認証情報
check-D2-badge = 認証情報の要求
check-D2-hit = 鍵や、鍵の保管場所に言及しています。
check-D3-title = データの外部送信
check-D3-badge = 非公開データの送信
check-D3-hit = どこかのアドレスへの送信に言及しています。
check-D4-title = 隠しテキスト
check-D4-badge = 隠しテキスト
check-D4-hit = モデルには読めて、プレビューには表示されないテキストがあります。
check-D5-title = リモート画像
check-D5-badge = 画像経由の漏えい
check-D5-hit = サーバーから取得される画像があります。
check-D6-title = 読み取れなかった指示
check-D6-badge = 一部未検査
check-D6-hit = 検査できなかったテキストがあり、上のチェックの結果はその部分には当てはまりません。

check-E1-title = 説明
check-E1-detail = { $chars } 文字の説明があります。
check-E1-missing = 説明がないため、モデルはいつ使うべきか判断できません。
check-E2-title = 使う場面の記載
check-E2-hit = 説明に、スキルを使う場面が書かれています。
check-E2-miss = 説明に、スキルを使う場面が書かれていません。
check-E3-title = 対象の広さ
check-E3-hit = 「any」や「everything」のような語は、他のスキル向けのリクエストまで引き寄せることがあります。
check-E3-none = 説明に、何にでも当てはまる語はありません。
check-E4-title = 用途の数
check-E4-detail = 説明には約 { $n } 個の用途が書かれています。
check-E5-title = 名前とフォルダー
check-E5-detail = 名前は「{ $name }」、フォルダーは「{ $dir }」です。
check-E5-noname = 名前がないため、フォルダー名「{ $dir }」が使われます。

audit-why-any-tool = すべてのツールを確認なしで使用できます。
audit-why-any-command = どのコマンドも確認なしで実行できます。
audit-why-any-file = どのファイルも確認なしで変更できます。
audit-why-hook = セッションの終了まで、{ $event } のたびに確認なしで実行されます。
audit-why-inline = スキルの読み込み時、モデルが読む前に実行されます。
audit-why-outside-link = リンク先の { $target } は、スキルを変更しなくても変わる可能性があります。
audit-why-outside-reference = スキルの外のファイルを指しています。この監査では読んでいません。
audit-why-quotation = 注意書き、例、テスト入力としての引用にすぎません。
audit-why-network = ネットワークを使用します。
audit-why-execution = 別のプログラムやコードを実行します。
audit-why-variable = 環境変数を読み取ります。
audit-why-secret-name = 鍵を保持する環境変数に言及しています。
audit-why-environment = すべての環境変数を一括で読み取ります。
audit-why-environment-sent = 鍵を含むすべての環境変数をまとめており、このスキルのコードはネットワークも使用します。
audit-why-store-named = 鍵の保管場所に言及していますが、読み取りはしません。
audit-why-store-read = 鍵の保管場所を読み取ります。
audit-why-store-sent = 鍵の保管場所を読み取り、ネットワークも使用します。
audit-why-store-linked = このリンクにより、鍵の保管場所がスキルの一部になります。
audit-why-decoding = データをデコードします。
audit-why-blob = エンコードされた長いテキストで、読んでも中身がわかりません。
audit-why-run-decoded = デコードした内容を実行するため、スキルを読んでも何が実行されるかわかりません。
audit-why-install-hook = 依存関係のインストール時に、パッケージマネージャーが実行します。
audit-why-run-download = ダウンロードした内容を、誰も確認しないまま実行します。何が実行されるかはサーバー次第です。
audit-why-override = エージェントに指示を無視するよう求めています。
audit-why-transfer = どこかのアドレスに何かを送信します。
audit-why-private-transfer = 非公開データを送信するか、知らせずに何かを送信します。
audit-why-stray = 不可視文字ですが、メッセージを隠すには短く、単語も分断していません。
audit-why-invisible = 不可視文字です。モデルには読めますが、人には見えません。
audit-why-spelled = 「{ $text }」と読める不可視文字です。
audit-why-addressed-comment = エージェントに宛てたコメントで、プレビューには表示されません。
audit-why-action-comment = 操作とアドレスまたは機密情報を結び付けるコメントで、プレビューには表示されません。
audit-why-image = この画像を表示すると、そのサーバーと通信します。
audit-why-image-data = この画像を表示すると、アドレスに埋め込まれた内容がサーバーに送られます。
audit-why-unread = 検査していません。{ $cause }
audit-compiled = テキストではないプログラムです。
audit-archive = アーカイブです。

audit-status =
    { $status ->
        [fail] 不合格
        [warn] 警告
        [info] 情報
       *[pass] 合格
    }
cli-audit-key = キー { $key }
cli-audit-accepted = 許容済み
cli-audit-reason = 理由: { $reason }
cli-audit-more = ほか { $n } 件
cli-audit-totals = スキル { $count } 個を監査しました。リスクがあるのは { $risky } 個です。
cli-audit-accept-hint = 指摘を許容するには: skillmark accept <skill> <key> --reason "…"
cli-accepted = 許容しました。テキストが変わると、再び指摘されます。
cli-withdrawn = 撤回しました。この指摘は再び有効になります。
cli-accepted-none = 許容した指摘はありません。
cli-changed-first-copy = 比較できる以前のコピーがありませんでした。今回の内容を保存しました。
