fix-rename = { $file } の名前を SKILL.md に変更
fix-bom = BOM を削除
fix-utf16 = ファイルを UTF-8 で保存
fix-first-line = フロントマターの前の空行を削除
fix-quote = { $key } の値を引用符で囲む
fix-uncut = 「#」以降が残るように { $key } を引用符で囲む
fix-name = フォルダー名に合わせて名前を { $name } に変更
fix-metadata = metadata を文字列に変更: { $keys }
fix-contents = 目次を追加
fix-summary =
    { $count ->
        [1] { $first }（{ $name }）
       *[other] { $skills ->
            [1] { $name } に
           *[other] { $skills } 個のスキルに
        } { $count } 件の修正を適用
    }
fix-preview-outdated = この修正のプレビュー後に、スキルが変更されました。
fix-preview-outdated-hint = 修正内容をもう一度確認してください。
cli-fix-needs-review = 要確認
cli-fix-none = 修正する箇所はありません。
cli-fix-held-back = ほかに、値または本文を変更する修正が { $count } 件あります。含めるには --all を指定してください。
cli-fix-done = { $count } 件の修正を適用しました。`skillmark undo` で元に戻せます。
cli-ask-fix = これらの修正を適用しますか？ [y/N]

edit-suite = 評価スイートはここでは編集できません。
edit-read-only-hint = 自分用のコピーを作って編集してください: `skillmark copy <skill>`。
edit-bad-path = 「{ $path }」はスキル内のパスではありません。
edit-hidden-path = 「{ $path }」はツール専用のフォルダーまたはファイルなので、Skillmark もエージェントも無視します。
edit-approval = { $path } は、承認とその取り消しでのみ変更できます。
edit-exists = { $path } はすでに存在します。
edit-is-main = { $path } は、このフォルダーがスキルであるために必要です。
edit-not-text = { $path } はテキストファイルではありません。
edit-changed = Skillmark の処理中に { $path } が変更されました。
edit-changed-hint = 何も書き込んでいません。もう一度試してください。
edit-would-lose = { $path } の { $line } 行目にテキストとして無効なバイトがあり、保存すると失われます。
edit-would-lose-hint = その行の � を、それぞれ本来の文字に置き換えてください。
edit-too-large = { $path } が上限の { $limit } MiB を超えてしまいます。
edit-saved = { $name } の { $path } を編集
edit-added = { $name } に { $path } を追加
edit-renamed = { $name } の { $from } の名前を { $to } に変更
edit-deleted = { $name } から { $path } を削除

home-of-agent = { $agent }（全プロジェクト）
home-of-project = { $agent }（{ $project }）
home-unknown = { $path } はスキルの保存先フォルダーではありません。
name-invalid = 「{ $name }」はスキルの名前に使えません。
name-invalid-hint = 英小文字、数字、連続しないハイフンで、64 文字以内にしてください。
name-taken-hint = 別の名前か、別のフォルダーを選んでください。
copy-incomplete = { $path } をコピーできません: { $cause }
copy-summary = { $name } を { $folder } にコピー
cli-copied = { $path } にコピーしました
cli-copy-left-out = { $path } はスキルの外を指すリンクのため、コピーしていません。

miss-blank = 何が問題だったかを入力してください。
miss-unknown = { $skill } にミス「{ $id }」はありません。
miss-unknown-hint =
    { $count ->
        [0] 未解決のミスはありません。
       *[other] 未解決のミス: { $ids }。
    }
miss-eval-unknown = { $skill } に「{ $id }」という評価やゴールデンはありません。
miss-eval-unknown-hint =
    { $count ->
        [0] このミスを検出できる評価を追加してから、ここで指定してください。
       *[other] 指定できるもの: { $ids }。
    }
miss-logged = { $name } にミス { $id } を記録
miss-closed = { $name } のミス { $id } をクローズ
miss-imported = { $name } にミス { $count } 件をインポート
miss-log-started = { $name } にミスのログを作成
cli-miss-logged = { $id } を記録しました。再発防止の評価を追加したら: skillmark fix { $skill } { $id } --eval <id>
cli-miss-closed = { $id } を修正済みにしました。{ $eval } が再発を防ぎます。
cli-miss-none = ミスは記録されていません。
cli-miss-open = 未解決
cli-miss-fixed = 修正済み
cli-miss-days-left =
    { $days ->
        [0] 期限超過
       *[other] 残り { $days } 日
    }
cli-miss-imported =
    { $ledgers ->
        [0] 台帳が見つかりません。
       *[other] ミスを { $count } 件インポートしました。
    }
cli-miss-bad-lines = 台帳のうち { $count } 行は、ID のある実行記録ではありません。
cli-snippet =
    ## スキル

    - 今後も繰り返しそうな作業を手作業で行ったら、`skillmark new <name>` でスキルにすることを
      提案してください。ゴールデンは決して自分で承認せず、私に依頼してください。
    - スキルの動作を私が訂正したら、記録してください:
      `skillmark miss <skill> "<what happened>" --expected "<what should have happened>"`
    - スキルを修正したら、そのミスを検出できる評価を追加して、クローズしてください:
      `skillmark fix <skill> <miss id> --eval <eval id>`
    - スキルの作業を終える前に `skillmark doctor <skill>` を実行し、指摘に対応してください。

ageing-miss = ミス { $id } を未解決にしておけるのは { $limit } 日間です
ageing-run = 実行結果の有効期間は { $limit } 日です
step-ageing =
    { $days ->
        [1] 1 日以内に
       *[other] あと { $days } 日で
    }「テスト済み」に低下: { $reason }
alert-aged-body = 期限が切れました。{ $reason }。
alert-aged = { $name } はスーパースキルではなくなりました
alert-several-aged = { $count } 個のスキルがスーパースキルではなくなりました

rules-intro =
    # ルール

    このページは `skillmark explain --markdown` で生成しています。ルールからレベルが決まる仕組みは[レベル](levels.md)を参照してください。
    例は 1 つの `SKILL.md` か、それぞれ `==> path <==` で始まる複数のファイルです。
rules-columns = ルール | レベル | 最大の重大度 | チェック内容
rules-has-fix = 一部は `doctor --fix` で[修正](authoring.md#fixes)できます。
