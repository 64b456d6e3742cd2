not-json = 有効な JSON ではありません: { $cause }。
not-a-json-object = JSON ですが、フィールドを持つオブジェクトではありません。
some-of = { $names }{ $others ->
        [0] {""}
       *[other] （ほか { $others } 件）
    }

fresh-current = 結果の前提に変更はありません
fresh-edited = 前回の実行後に { $path } が変更されました
fresh-added = 前回の実行後に { $path } が追加されました
fresh-missing = 前回の実行後に { $path } が削除されました
fresh-unreadable = { $path } を読み取れなくなりました
fresh-case-added = 前回の実行後にケース「{ $path }」が追加されました
fresh-case-changed = 前回の実行後にケース「{ $path }」が変更されました
fresh-with-others = { $first }{ $others ->
        [0] {""}
       *[other] （ほか { $others } 件の入力も変化）
    }

moved-content = 内容の変更
moved-added = 追加
moved-missing = ファイルなし
moved-unreadable = 読み取り不可
moved-case-added = ケースの追加
moved-case-changed = ケースの変更

absent-no-results = このリポジトリには結果が記録されていません
absent-no-record =
    { $skipped ->
        [0] この対象の結果は記録されていません
       *[other] 読み取れた結果に、この対象のものはありません（{ $skipped } 個のファイルは読み取り不可）
    }
absent-no-hashes = 結果にハッシュがないため、これらのファイルと紐付いていません
absent-not-a-list = 結果の「evaluated」がリストではないため、これらのファイルと紐付いていません
absent-bad-entry = 結果の「evaluated」の { $number } 番目の項目に、パスかハッシュがありません
absent-outside = 結果が、フォルダーの外にある { $path } を前提にしています
absent-no-subject = 結果に { $path } のハッシュがないため、紐付いていません
absent-no-suite = 結果にこのノードのスイートのハッシュがないため、紐付いていません

note-line-ends = { $path } の違いは改行コードだけです。
note-junk = { $path } の違いは、他のプログラムが残したものだけです: { $names }。
note-uncovered = { $files } は、この結果の対象に含まれていません。

node-no-eval = 読み取れる eval.md がありません: { $cause }
node-no-subject = eval.md に subject が指定されていません。
node-outside = 対象の { $path } がリポジトリの外にあります。
node-no-root = リポジトリの中にありません。上位のどのフォルダーにも .git や pnpm-workspace.yaml がありません。
suite-added = 追加されたシナリオ: { $names }。
suite-removed = 削除されたシナリオ: { $names }。
suite-changed = 変更されたシナリオ: { $names }。
suite-same-scenarios = シナリオに変更はありません。変わったのはコメント、レイアウト、見出しだけです。
suite-earlier-unknown = スイートの以前の内容がここにはないため、ほかのシナリオも変わっている可能性があります。

golden-no-input = 入力がありません。リクエストを書いた input.md などのファイルを追加してください。
golden-no-output = 内容のある出力がありません。
golden-file-unread = { $file } は読み取っていません。{ $cause }
golden-not-approved = APPROVAL.json がありません。

unverified-no-seal = 他のツールで作成されたため、署名がありません。
unverified-unknown-key = 信頼していない鍵で署名されています。
void-revoked = 取り消されています。
void-no-approver = 承認者が記載されていません。
void-no-date = 「approved_at」が日付ではありません。
void-seal-lost = このコンピューターで署名されましたが、その署名が失われています。
void-seal-damaged = 署名が破損しています。
void-other-skill = 別のスキル { $skill } に対する署名です。
void-other-golden = 別のゴールデン { $golden } に対する署名です。
void-edited = 承認後に { $files } が変更されました。
void-seal-mismatch = 承認者、日時、メモ、ファイルのいずれかが署名と一致しません。

key-wrong-passphrase = このパスフレーズでは鍵のロックを解除できません。
key-has-no-passphrase = 操作中にパスフレーズのない鍵が作成されたため、承認していません。
key-protect-hint = パスフレーズを設定するには、「ssh-keygen -p」を実行して { $path } を指定します。その後、もう一度承認してください。
key-unusable = 署名鍵を使用できません: { $cause }。
signers-bad-line = { $line } 行目は署名者の定義として正しくありません: { $cause }。
signers-expected = 名前に続けて「ssh-ed25519 AAAA…」のような鍵が必要です
signers-unknown-option = オプション { $option } は不明です
signers-bad-time = { $time } は YYYYMMDD[HHMM[SS]][Z] 形式の日時ではありません
