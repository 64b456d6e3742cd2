feature-no-heading = スイートには、最初のシナリオの前に「Feature:」の行が必要です。
feature-second-heading = 2 つ目の「Feature:」です。1 つのファイルに書けるのは 1 つだけです。
feature-late-background = 「Background:」は、フィーチャーまたはルールの最初のシナリオの前に 1 回だけ書けます。
feature-step-after-examples = このステップは「Examples:」の後にあります。前に移すか、新しいシナリオを始めてください。
feature-lone-docstring = この docstring の上に、対応するステップがありません。docstring は 1 つのステップに 1 つです。
feature-lone-table = この表の上に、ステップも「Examples:」もありません。
feature-open-docstring = この docstring は { $fence } で閉じられていません。
feature-ragged-row = この行のセルは { $found } 個ですが、表の最初の行は { $wanted } 個です。セル内の縦線は \| と書いてください。
node-no-suite = { $path } と同じ場所に .feature ファイルがありません。
node-damaged = この行には UTF-8 ではないバイトがあります。
node-wrong-value = 「{ $key }」は、{ $wanted }にしてください。
node-wants-text = 文字列
node-wants-map = マッピング
node-wants-number = 0 以上の数値
node-wants-share = 0 から 1 の数値
node-wants-count = 1 から { $most } の整数
node-wants-layers = trigger、behavior、quality から選んだリスト
rubric-missing = このシナリオには @rubric タグがありますが、観点を書いた docstring がありません。
rubric-not-yaml = ルーブリックが有効な YAML ではありません: { $cause }
rubric-wants-list = name と max を持つ観点のリスト
rubric-wants-points = 0 より大きい数値
rubric-repeats = ルーブリックに「{ $name }」が 2 回書かれています。
case-not-yes-or-no = 「{ $column }」は「{ $value }」ではなく、yes か no にしてください。
case-at-line = { $line } 行目のシナリオ
case-no-name = 名前がありません。
case-shared-name = { $line } 行目のシナリオは、別のシナリオと名前が同じです。
case-no-rows = アウトラインに例の行がありません。
case-no-situation = Given も When もありません。
case-no-then = Then がありません。
case-reserved = 「{ $name }」は観点の名前に使えません。TOTAL、THRESHOLD、PASS とコロンは予約されています。

health-healthy = 良好
health-degraded = 低下
health-trending-down = 下降傾向
health-critical = 深刻
health-no-data = データなし
suite-note-unmeasured = { $count } 件のケースは未測定のため、どの割合にも含まれていません。

suite-none = 評価スイートがありません。このスキルのファイルを subject に指定した eval.md がありません。
suite-unknown-node = その評価スイートは、このスキルを測定するものではありません。
suite-read-only = リポジトリがエージェントのプラグインキャッシュにあるため、結果を書き込めません。自分のクローンでスイートを実行してください。
suite-nothing-to-run = { $path } に実行できるシナリオがありません。
suite-not-run = 「{ $id }」は測定しません。{ $reason }
suite-skipped = レイヤーが eval.layers に含まれていないため、{ $count } 件のシナリオをスキップします。
suite-stray-lines = { $path } の { $lines } 行目はシナリオのステップではないため、無視します。
suite-out-of-reach = 「{ $id }」は合格できません。基準が { $threshold } で、満点が { $max } です。
suite-left-out = 隠しファイル、長すぎるファイル、テキスト以外のファイルは、シミュレーション側に名前だけを渡します: { $files }。
suite-other-judge = eval.md は判定モデルに { $model } を指定しています。この実行では別のモデルを使い、その名前を結果に記録します。
suite-subject-unread = 対象の { $path } を読み取れません: { $cause }
suite-subject-not-text = 空か、テキストではありません
suite-subject-advice = eval.md の「subject」を確認してください。リポジトリのルートからのパスで指定します。
suite-node-moved = この実行が測定したスイートは、もう { $path } にありません。

suite-empty-simulation = シミュレーションの結果が空でした。
suite-no-decision = シミュレーションが、対象を呼び出すかどうかを答えませんでした。
suite-bad-grade = 判定モデルの採点を使用できません: { $cause }
suite-grade-incomplete = 各ステップと観点に 1 回ずつ答えていません
suite-grade-out-of-range = 「{ $name }」の { $score } 点は、0 から { $max } の範囲外です
suite-no-valid-trial = 使える回答と採点が得られた試行がありません。
suite-recorded = { $path } の結果を記録

suite-headline = { $scored } 件中 { $passing } 件が合格{ $unmeasured ->
        [0] {""}
       *[other] 、未測定 { $unmeasured } 件
    }
suite-outline-passed = アウトライン「{ $name }」は合格です。判断 { $decisions } 件中 { $correct } 件が正解でした（基準 { $needed }%）。
suite-outline-failed = アウトライン「{ $name }」は不合格です。判断 { $decisions } 件中 { $correct } 件が正解でした（基準 { $needed }%）。
suite-run-before = 前回の合格率は { $rate }% でした。
suite-gate-unmeasured = 未測定のケースがあるため、完全な合格ではありません。
suite-decision =
    { $invoke ->
        [yes] 呼び出しあり
       *[no] 呼び出しなし
    }（正解: { $expected ->
        [yes] 呼び出しあり
        [no] 呼び出しなし
       *[other] { $expected }
    }）
suite-needs = 基準 { $threshold }
suite-broke-guard = ガードに違反
suite-passed-runs = { $runs } 回中 { $passed } 回
suite-mean-share = ルーブリックの得点は、平均で満点の { $share }% でした。
suite-judged-by = 判定モデルは { $model } です。
suite-column-case = ケース
suite-column-layer = レイヤー
suite-column-score = スコア
