git-missing = この操作には git が必要ですが、見つかりません。
git-missing-hint = git 2.31 以降をインストールし、PATH に追加してください。
git-failed = git が失敗しました: { $cause }
git-stopped = git の完了前に停止しました。
git-no-repository = { $path } は、読み取れる git リポジトリの中にありません。git の出力: { $cause }
git-no-ref = このリポジトリに「{ $name }」に該当するコミットはありません。
git-no-ref-hint = つづりを確認するか、ブランチをフェッチしてください。リモートのブランチは origin/main のように指定します。
git-no-merge-base = HEAD と { $name } に共通のコミットがありません。
git-no-merge-base-hint = この作業の起点となったブランチを指定してください。
git-shallow-hint = これは shallow クローンです。「git fetch --unshallow」を実行してベースブランチをフェッチするか、actions/checkout に「fetch-depth: 0」を設定してください。
git-no-object = このクローンには、{ $path } の以前のバージョンがありません。
git-no-object-hint = --filter なしでクローンしてください。Skillmark はフェッチを行いません。

project-broken-hint = skillmark.json に書けるのは「format」「rules」「levels」「signers」「accepted」です。ルールは `skillmark explain` で一覧できます。
project-not-an-object = 1 行目には、リストではなくオブジェクトが必要です
project-newer = 形式 { $format } には新しいバージョンの Skillmark が必要です
project-outside = 「{ $path }」はプロジェクトの外を指しています
project-twice = 「{ $key }」が 2 回設定されています
project-unknown-rule = 「{ $rule }」はルールでも監査のチェックでもありません
project-bad-setting = 「{ $word }」は off、info、warn、fail のいずれでもありません
project-bad-level = 「{ $name }」は none、skill、tested、superskill のいずれでもありません
project-only-facts = { $rule } は情報を示すだけなので、設定できるのは off か info です
project-no-folder = 「{ $folder }」にレベルが設定されていますが、そのフォルダーはありません。
baseline-hint = ベースラインには `skillmark doctor --json` の出力を使います。
baseline-nameless = 「skills」の { $number } 番目の項目に、パスも名前もありません

gate-elsewhere = { $path } はリポジトリ { $root } の外にあります。リポジトリは 1 つずつチェックしてください。
gate-edits-settings = この変更は { $file } を編集しています。マージされるまでは { $base } の内容が適用されます。
gate-not-in-base = { $base } に { $file } がないため、その鍵はまだ信頼されません。
gate-base-broken = ベースの設定を読み取れないため、既定値を適用します。{ $cause }
gate-dropped = レベルが「{ $from }」から「{ $to }」に下がりました。
gate-beheaded = SKILL.md がなくなりましたが、スキルのほかのファイルは残っています。
gate-below-target = 新しいスキルのレベルは「{ $level }」ですが、「{ $target }」が必要です。
gate-hit = { $why }該当箇所:「{ $text }」。
gate-unlisted-hits = ほかに { $count } 件ありますが、多すぎるため表示していません。
gate-key = キーは { $key } です。

gate-rule-level-dropped-summary = スキルのレベルが以前より下がっています。
gate-rule-level-dropped-why = 利用者は、これまでのレベルを前提にしています。
gate-rule-below-target-summary = 新しいスキルが、そのフォルダーに必要なレベルに達していません。
gate-rule-below-target-why = 目標未満で追加されたスキルは、そのままになりがちです。
gate-rule-plugin-summary = プラグインがリリースできる状態ではありません。
gate-rule-plugin-why = プラグインをインストールする人は、マニフェスト、バージョン、変更履歴を頼りにします。
gate-rule-audit-why = 監査のチェック { $id }（{ $title }）は、スキルのファイルからコスト、できること、リスクを調べます。
gate-level-advice = スキルに `skillmark doctor` を実行し、やることリストに対応してください。
gate-hit-advice = テキストを変更するか、理由を添えて許容してください: skillmark accept SKILL KEY --reason "…" --project .
gate-measure-advice = スキルを変更するか、skillmark.json の「rules」でこのチェックを設定してください。

cli-gate-untouched = この変更はスキルに影響しません。
cli-gate-removed = 削除: { $name }（{ $path }）
cli-gate-project = 設定: { $file }
cli-gate-worse = { $base } より悪化した点:
cli-gate-no-worse = { $base } より悪化した点はありません。
cli-gate-target = 目標: { $level }
cli-gate-targets =
    { $short ->
        [0] すべて目標のレベルを満たしています。
       *[other] { $short } 個が目標のレベルを満たしていません。
    }
cli-gate-fix-hint = `skillmark doctor --fix` で { $count } 件の指摘を修正できます。
cli-gate-fix-all-hint = `skillmark doctor --fix --all` で { $count } 件の指摘を修正できます。変更内容を確認してください。
