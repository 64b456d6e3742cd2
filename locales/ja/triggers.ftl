trigger-grade-well = 発動は良好
trigger-grade-fair = 発動はおおむね良好
trigger-grade-poorly = 発動は不良
trigger-grade-insufficient-data = データ不足
trigger-grade-sets-disagree = セット間で不一致
trigger-grade-not-graded = 等級なし

trigger-flag-rarely-triggers = ほとんど発動しません。いつ使うかを、人が実際に入力する言葉で説明に書いてください。
trigger-flag-over-triggers = 対象外のリクエストでも発動します。説明の範囲を絞るか、対象外の用途を書いてください。
trigger-flag-borderline = 境界線上です。信頼区間が 2 つの等級の境界をまたいでいます。
trigger-flag-sets-disagree = セット間で結果が食い違っており、リクエストの言い回しに左右されています。
trigger-flag-one-set = クエリが 1 セットだけでは、結果が言い回しにどれだけ左右されるかわかりません。
trigger-flag-no-tool = 正例の半数以上で、エージェントはツールをまったく使いませんでした。説明より先に、モデルやホストを疑ってください。
trigger-flag-language-gap = 言語間の再現率に、偶然では説明できない差があります。
trigger-flag-namesake = 同名の別のスキルも読み込まれていたため、そちらの発動を数えた可能性があります。
trigger-flag-weak-negatives = 下書きの負例に、説明と似ていないものがあります。簡単すぎるため、誤発動率が低く出ている可能性があります。
trigger-flag-few-positives = 正例が 4 件未満のセットがあります。
trigger-flag-short-draft = クエリが指定した数に満たない下書きのセットがあります。

trigger-not-measured = 未測定
trigger-headline = 再現率 { $recall }、誤発動率 { $fpr }: { $grade }
trigger-headline-reads = SKILL.md の読み取りを確認できた割合（下限）: 正例 { $recall }、負例 { $fpr }
trigger-unknown-query = この実行にクエリ { $id } はありません。
trigger-unknown-query-advice = アーカイブが変更されています。新しく実行してください。

probe-same-files = 両側とも同じ名前のファイルを作成しました
probe-no-files = どちらの側もファイルを作成しませんでした
probe-other-files = 両側で異なるファイルを作成しました
probe-one-side = 片側が未測定のため、比較できません

draft-unusable = 2 回試しましたが、モデルの下書きを使用できませんでした: { $cause }
draft-unusable-advice = もう一度試すか、より高性能なモデルで下書きするか、ケースを自分で書いてください。
draft-no-json = JSON オブジェクトがなく、「{ $start }」で始まっています
draft-no-positives = 挙げられた用途に対応する、発動すべきリクエストがありません。
draft-no-negatives = 発動すべきでないリクエストがありません。
draft-no-tasks = 使える期待条件を持つ新しいタスクがありません。

trigger-manual-only = 手動のみのスキルなので、{ $host } が自分で選ぶことはありません。
trigger-waits-for-files = `paths` フィールドがあるため、一致するファイルを扱うまで { $host } には見えません。トリガーの試行にはファイルがありません。
trigger-no-description = クエリの作成や試行に必要な説明がありません。先に追加してください。
trigger-no-queries = 有効なトリガークエリがありません。`skillmark trigger add` で追加するか、`--queries drafted` を指定してください。
trigger-host-cannot = { $host } にはスキルを選ぶ仕組みがないため、トリガーの試行を実行できません。--host でエージェントを指定してください。--judge-host に指定すれば、下書きには使えます。
trigger-host-no-neighbours = { $host } は、他のスキルと併用して実行できません。--with-neighbours を省いてください。
trigger-host-no-grade = { $host } は選んだスキルを示さないため、実行に等級は付きません。--min-grade を省いてください。
trigger-bad-language = 「{ $tag }」は、en、zh、pt-BR のような言語タグではありません。
trigger-bad-file = { $path } からクエリを取り込めません: { $cause }
trigger-bad-file-hint = この形式のファイルは `skillmark eval queries SKILL --json` で出力できます。
trigger-file-of-other = { $name } 用ではなく、{ $other } 用のクエリです。
trigger-file-empty = クエリのないセットがあります。
trigger-cache-advice = データフォルダーに書き込めるか確認してください。
trigger-shard-undrafted = { $name } にはまだクエリがありません。シャードごとに下書きすると、結合できなくなります。
trigger-shard-undrafted-hint = `skillmark eval queries SKILL --json > queries.json` で一度下書きし、各シャードに `--queries-file queries.json` を指定してください。
trigger-note-author = 作者のクエリ { $count } 件を使います。
trigger-note-broken = { $file } の { $line } 行目を読み取れません: { $cause }
trigger-note-cached = 以前に下書きした { $sets } セットを使います。
trigger-note-drafting = この実行用にクエリを { $sets } セット下書きします。見積もりは用途 3 個を想定していますが、最大 6 個になることがあります。
trigger-note-lower-bound = このホストは、選んだスキルを示しません。割合は SKILL.md の読み取りを確認できたもので、下限値です。
trigger-sets-estimate = { $sets } セットの下書きには、モデルを { $sets } 回呼び出します。応答が使えない場合は 2 倍になります。
probe-host-cannot = プローブはエージェントが作成したファイルを比較しますが、{ $host } はファイルを作成しません。--host でエージェントを指定してください。
probe-runs-once = プローブは各 1 回だけ実行します。--repeat を省いてください。

trigger-among-neighbours = 他のスキルとの併用時
trigger-names-only = ホストはスキルを名前のみで掲載したため、説明は選択に影響していません。
trigger-column-interval = （95% 信頼区間）
trigger-column-recall = 再現率（クエリ { $queries } 件）
trigger-column-fpr = 誤発動率（クエリ { $queries } 件）
trigger-row-first = 初手
trigger-row-any = 初手またはそれ以降
trigger-row-read = 読み取りを確認（下限）
trigger-row-no-tool = ツール使用なし
trigger-row-set = セット { $name }
trigger-row-clause = 用途: { $name }
trigger-row-language = 言語: { $name ->
        [und] その他
       *[known] { $name }
    }
trigger-spread = セット間の再現率の開きは { $points } ポイントです。
trigger-stolen = 代わりに { $skill } が { $trials } 回選ばれました。
trigger-weak-positives = 発動すべきなのに、多くは発動しなかったクエリ:
trigger-fired-negatives = 発動すべきでないのに、発動したクエリ:
trigger-used-later = 初手ではなく、後から { $runs } 回使用
trigger-more = ほか { $count } 件
trigger-weak-count = 負例 { $total } 件中 { $weak } 件
trigger-to-grade = 等級を付けるには、{ $side ->
        [positive] 正例
       *[negative] 負例
    }をあと { $count } 件追加するか、各クエリの実行回数を増やしてください。
trigger-to-settle = この割合のままなら、{ $side ->
        [positive] 正例
       *[negative] 負例
    }があと { $count } 件あれば、{ $line } の境界のどちら側かが確定します。
trigger-on-the-line =
    { $side ->
        [positive] 再現率
       *[negative] 誤発動率
    }が { $line } の境界にとても近いため、クエリを増やしても確定しそうにありません。

probe-with = スキルあり
probe-without = スキルなし
probe-first-action = 最初の動作
probe-read-skill = スキルの読み取り
probe-seen = 確認
probe-not-seen = 確認できず
probe-files = 作成したファイル
probe-answer = 回答
probe-none = なし
probe-conclusion = 各 1 回の実行のため、判定はありません。{ $finding }。

draft-kind-tasks = タスク評価
draft-kind-triggers = トリガークエリ
draft-bad-count = タスク評価の数は 1 から { $limit } にしてください。
draft-waiting = { $kind }の下書きがすでにあります。先に採用するか破棄してください。
draft-has-enough = { $kind }は十分にあります。
draft-estimate = { $host }（{ $backend }）でスキル { $skills } 個を下書き: モデル呼び出し { $calls } 回、約 { $minutes } 分。使えない応答は、1 回だけ作り直します。
draft-progress = 下書き { $done } / { $total } 件完了
draft-proposed = 提案: タスク評価 { $tasks } 件、トリガークエリ { $triggers } 件
draft-stopped-hint = 作成済みの下書きは保存されています。同じコマンドで残りを下書きできます。
draft-list-hint = `skillmark eval proposals` で、下書きしたケースを一覧できます。
draft-start-hint = レビュー待ちの下書きはありません。`skillmark eval draft SKILL` でケースを下書きできます。
draft-accept-hint = これらはモデルが書いたものです。内容を確認してから、`skillmark eval accept SKILL NUMBER…` または `--all` で採用してください。
draft-outdated = 下書きの作成後に SKILL.md が変更されています。
draft-task = タスク
draft-weak = ニアミスではない
draft-no-such-case = レビュー待ちの下書きに、番号 { $number } のケースはありません。
draft-none-waiting = このスキルに、レビュー待ちの下書きはありません。
draft-not-accepted = ケース { $number } は追加していません: { $cause }
draft-accepted = { $name } に下書きのケース { $count } 件を追加
draft-discarded = 下書きのケース { $count } 件を破棄しました。
