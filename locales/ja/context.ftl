plugin-manifest = .claude-plugin/plugin.json を JSON として読み取れません: { $cause }
plugin-manifest-fix = ファイルを修復してください。解析できるまで、Claude Code はプラグインを読み込みません。
plugin-version = .claude-plugin/plugin.json に "version" の文字列がありません。
plugin-version-fix = "version": "1.0.0" のように追加し、リリースごとに上げてください。
plugin-changelog-missing = CHANGELOG.md がありません。
plugin-changelog-behind = CHANGELOG.md にバージョン { $version } の見出しがありません。
plugin-changelog-fix = リリースごとに、バージョンで始まる見出しを CHANGELOG.md に追加し、変更点を書いてください。
plugin-shared-helpers = 複数のスキルに同じファイルがあります: { $files }
plugin-shared-helpers-fix = プラグインのルートに 1 つだけ置き、各スキルから参照してください。

near-miss-query = { $request }（{ $owner } 向けのリクエスト）
near-miss-summary = { $name } のトリガーにニアミスを追加
near-miss-read-only = { $name } はエージェントまたは管理者が管理しているため、変更しても上書きされます。
near-miss-present = { $name } のトリガーには、すでにこのクエリがあります。
near-miss-same-skill = スキルを、そのスキル自身のニアミスにはできません。
near-miss-no-description = { $name } には、クエリの元になる説明がありません。

context-headline-empty = { $agent } に届くスキルはありません
context-headline-dropped = スキル { $total } 個中 { $count } 個は、{ $agent } にまったく届きません
context-headline-undescribed = スキル { $total } 個中 { $count } 個は、説明なしで { $agent } に届きます
context-headline-cut = スキル { $total } 個中 { $count } 個は、説明が短縮されて { $agent } に届きます
context-headline-names-only = { $agent } は説明を送らないため、スキル { $total } 個は名前だけが届きます
context-headline-fits =
    { $total ->
        [1] スキルは
       *[other] スキル { $total } 個はすべて
    } { $agent } の一覧に収まります
context-headline-unknown = スキル { $total } 個が { $agent } に届きます（予算は不明）

context-estimate-claude = 推定値です。予算はモデルによって、説明が残るスキルは最近の使用状況によって変わります。スラッシュコマンドも容量を使いますが、計算には含めていません。
context-estimate-codex = 推定値です。予算はモデルによって異なり、プロファイルやコマンドラインオプションでも変わります。
context-estimate-xml = 推定値です。{ $agent } では、スキル 300 個までの範囲で上限は確認されていません。
context-estimate-unknown = 推定値です。{ $agent } の一覧の書式が不明なため、各スキルを名前と説明の長さで数えています。

context-budget-setting = { $setting } で設定
context-budget-window = コンテキストウィンドウ { $tokens } トークンの { $percent }%

context-cause-budget = 予算に空きがありません。
context-cause-too-long = 説明は最初の { $limit } 文字だけが送られます。
context-cause-switch = 名前のみ掲載する設定です。
context-cause-manual-only = 手動でのみ起動できます。
context-cause-waits-for-files = paths に一致するファイルをエージェントが扱うと掲載されます。
caveat-waits-for-files = paths に一致するファイルをエージェントが扱うまで、モデルには見えません。
context-cause-no-description = プラグインのスキルは、説明がないと掲載されません。
context-cause-names-only = { $agent } は説明を送りません。
context-cause-listing-off = { $agent } の設定で除外されています。

context-clash-won = { $agent } は、{ $loser ->
        [project] プロジェクト
       *[other] ユーザー
    }のスキルより{ $winner ->
        [managed] 管理者
        [project] プロジェクト
       *[other] ユーザー
    }のスキルを優先します。
context-clash-won-by-folder = { $agent } は、このコピーのあるフォルダーを優先します。
context-clash-all-listed = { $agent } はすべてのコピーを掲載し、モデルが 1 つを選びます。
context-clash-no-rule = { $agent } がどのコピーを選ぶかは不明です。

context-trim-name-only = スキル { $count } 個を名前のみにする
context-trim-manual-only = スキル { $count } 個を手動のみにする
context-trim-off = スキル { $count } 個をオフにする
context-trim-never-used = { $agent } の会話ログに、使用した記録はありませんでした。
context-trim-least-used = 使用頻度の低いものを選びました。このうち { $used } 個は使ったことがあります。
context-trim-usage-unknown = 使用頻度が不明なため、コストの大きいものを選びました。

cli-collection-budget = { $used } / { $limit } 文字
cli-collection-over = { $count } 文字超過
cli-collection-fits = 予算内
cli-collection-total = スキル { $count } 個を標準の数え方で計算しました。エージェントが実際に送る内容は `skillmark context` で確認できます。
cli-collection-costliest = コストの大きいスキル
cli-collection-cut-off = 短縮される説明
cli-collection-cut = { $chars } 文字中 { $cut } 文字が失われます
cli-collection-overlaps = 重なる説明
cli-collection-pair = { $a } と { $b }
cli-collection-suggestion = { $skill } が発動すべきでない例: { $query }
cli-collection-omitted = ほかに { $count } 組以上ありますが、表示していません。
cli-collection-near-miss-hint = `skillmark near-miss <skill> <other>` で、提案をスキルのトリガーに追加できます。
cli-collection-bad-overlap = 0 より大きく 1 以下の値を指定してください
cli-plugin = プラグイン
cli-plugin-passes = マニフェスト、変更履歴、共有ファイルに問題はありません。
cli-plugin-superplugin = スーパープラグインです。すべてのスキルがスーパースキルで、プラグインのルールに不合格はありません。
cli-plugin-not-superplugin = スーパープラグインではありません。すべてのスキルがスーパースキルで、プラグインのルールに不合格がないことが条件です。
cli-near-miss-added = { $file } に追加しました: { $query }

cli-context-budget = { $used } / { $limit } 文字（{ $source }）
cli-context-wanted = 全文では { $wanted } 文字になります。
cli-context-budget-unknown = { $used } 文字（予算は不明）
cli-context-reserved = うち { $count } 文字は、{ $agent } の内蔵スキルが使います。
cli-context-listing = 一覧
cli-context-described = 説明あり
cli-context-cut = 短縮
cli-context-name-only = 名前のみ
cli-context-dropped = 除外
cli-context-hidden = 非掲載
cli-context-uses =
    { $count ->
        [0] 未使用
       *[other] { $count } 回使用
    }
cli-context-clashes = 名前の衝突
cli-context-wins = 優先
cli-context-unloadable = 読み込み不可
cli-context-disabled = 無効
cli-context-unused = 高コストで未使用
cli-context-trim-figures = 一覧は { $before } 文字から { $after } 文字になり、予算に収まります。
cli-context-trim-hint = --trim を指定するとプレビューできます。変更の前には確認します。
cli-context-trim-needless = 削減は不要です。一覧は、わかっている予算を超えていません。
cli-context-trim-impossible = { $agent } のどの切り替えでも、一覧は予算に収まりません。
cli-context-trim-ask = 適用しますか？ [y/N]
cli-context-trimmed = 完了しました。`skillmark undo` で元に戻せます。
