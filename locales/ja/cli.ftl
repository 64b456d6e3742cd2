cli-error = エラー: { $message }
cli-hint = ヒント: { $message }
cli-warning = 警告: { $message }
cli-terminal-failed = ターミナルを使用できません: { $cause }
cli-no-answer = 回答がなかったため、何も変更していません。
cli-needs-path = { $flag } にはパスが必要です。
cli-bad-rate = 0 から 1 の数値を指定してください

cli-skill-count = スキル { $count } 個
cli-no-skills-hint = 検索するフォルダーを指定するか、`skillmark examples` を試してください。
cli-list-hint = スキルのフォルダーと指摘は `skillmark show NAME` で確認できます。端末の幅が広いときやパイプでは、ここにもフォルダーが表示されます。
cli-examples-hint = `skillmark list` で表示できます。コピーなので自由に編集できます。
cli-not-measured = 未測定
cli-pass-rate = 合格率 { $rate }
cli-baseline-rate = スキルなし { $rate }
cli-model = モデル { $model }
cli-no-model = モデルの記録なし
cli-sample = サンプルデータ
cli-to-reach = 「{ $level }」に到達するには:
cli-show-agents = エージェント
cli-show-results = 結果
cli-show-goldens = ゴールデン
cli-show-identical = 同一のコピー
cli-show-drifted = 差異のあるコピー
cli-show-nested = 内部のスキル（一部のエージェントはこれも読み込みます）
cli-show-findings = 指摘
cli-doctor-totals = { cli-skill-count }: スーパースキル { $superskill }、テスト済み { $tested }、スキル { $skill }、基準未満 { $none }。
cli-doctor-verdict =
    { $short ->
        [0] すべてレベル「{ $level }」を満たしています。
       *[other] { $short } 個がレベル「{ $level }」を満たしていません。
    }
cli-explain-why = 重要な理由
cli-explain-advice = 対処方法
cli-explain-bad = 指摘される例
cli-explain-good = 改善例

cli-approve-no-terminal = ゴールデンを承認できるのは人だけですが、ここは対話型のターミナルではありません。
cli-approve-no-terminal-hint = ご自身でターミナルからこのコマンドを実行するか、Skillmark のウィンドウで承認してください。
cli-approve-title = この出力は正しいですか？ { $skill } のゴールデン { $golden }
cli-approve-intro = 今後の実行は、承認した内容を基準に判定されます。ファイルが変わると承認は失効します。
cli-approve-input = リクエスト: { $file }
cli-approve-output = 出力: { $file }
cli-approve-other = その他の対象: { $file }
cli-approve-not-text = このファイルはターミナルに表示できません。承認する前に開いて確認してください: { $path }
cli-approve-added = 前回の承認後に追加されました。
cli-approve-changed = 前回の承認後に変更されました。
cli-approve-removed = 前回の承認後に削除: { $file }
cli-approve-ask-name = 承認するには名前を入力してください（空欄で中止）:
cli-approve-ask-note = メモ（任意）:
cli-new-key = 最初の承認時に署名鍵を作成します。パスフレーズの設定をおすすめします。設定しないと、あなたの権限で動くどのプログラムでも鍵を使えます。
cli-ask-new-passphrase = 新しいパスフレーズ（空欄で設定なし）:
cli-ask-passphrase-again = もう一度入力:
cli-ask-passphrase = 鍵のパスフレーズ:
cli-passphrases-differ = パスフレーズが一致しないため、承認していません。
cli-approved = { $skill } のゴールデン { $golden } を承認し、署名しました。
cli-revoked = { $golden } の承認を取り消しました。
cli-own-key = 自分の鍵
cli-no-key = 鍵はまだありません。最初の承認時に作成されます。
cli-no-signers-hint = 信頼している鍵はまだありません。自分の鍵は最初の承認時に作成されます。他の人の鍵は `skillmark signers accept` で追加できます。
cli-signer-removed = { $fingerprint } の信頼を取り消しました。
cli-signers-accepted =
    { $count ->
        [0] このファイルの鍵はすべて信頼済みです。
       *[other] { $count } 個の鍵を信頼しました。
    }

cli-snoozed = スヌーズ中
cli-inbox-hint = 詳細は `skillmark show NAME` で確認できます。行頭のキーを `skillmark snooze KEY` に渡すと、その項目をスヌーズできます。
cli-snoozed-for = { $days ->
        [0] 受信箱に戻しました。
       *[other] { $days } 日間スヌーズしました。
    }
cli-no-folders-hint = 追加したフォルダーはありません。`skillmark folder add PATH` で追加できます。
cli-folder-removed = { $path } をライブラリから外しました。ファイルはそのまま残ります。
cli-marked-mine = { $skill } を自分のスキルとして扱います。
cli-marked-installed = { $skill } をインストール済みのスキルとして扱います。
cli-marked-auto = { $skill } の区分は、プラグインとロックファイルから判断します。
cli-no-such-row = 受信箱にキー { $key } の項目はありません。
cli-no-such-preference = { $name } という設定はありません。
cli-settings-agents = このコンピューターのエージェント
cli-settings-no-agents = 見つかりません
cli-settings-data = データフォルダー

cli-history-empty = Skillmark はまだ何も変更していません。
cli-more-files = ほか { $count } 個のファイル
cli-undone-by = 変更 { $id } で元に戻しました
cli-would-undo = 元に戻す変更 { $id }: { $summary }
cli-undid = 変更 { $id } を元に戻しました: { $summary }
cli-ask-undo = 元に戻しますか？ [y/N]
cli-nothing-changed = 何も変更していません。
cli-yes-hint = 確認なしで進めるには --yes を指定してください。
cli-create = 作成
cli-modify = 変更
cli-delete = 削除
