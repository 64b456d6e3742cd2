behaviour-none = capability シナリオがありません。evals/cases.yaml の「capability」に、「scenario」と「must_include」リストを持つ項目を追加してください。
behaviour-no-file = { $file } がありません。
behaviour-not-a-map = ファイルはマッピングにして、シナリオを「capability」の下に書いてください。
behaviour-not-a-list = { $key } がリストではありません。
behaviour-twice = { $key } が 2 回書かれているため、最初のリストが失われます。
behaviour-too-few = { $key } は { $count } 件ですが、{ $least } 件以上必要です。
behaviour-no-text = この項目には「scenario」のテキストがありません。
behaviour-placeholder = このシナリオはテンプレートのままなので、除外します。
behaviour-duplicate = このシナリオは前のものと重複しているため、除外します。
behaviour-no-checklist = このシナリオには「must_include」がないため、品質だけで採点します。
behaviour-bad-graders = 採点モデルの数は 1、多数決の場合は 3 です。

behaviour-baseline-failed = スキルなしの側が失敗しました: { $cause }
behaviour-baseline-cut = スキルなしの側が、回答する前にターン数の上限に達しました。
behaviour-trial-blocked = 実行がブロックされたため、スコアはありません。{ $cause }
behaviour-grade-invalid = 採点が無効です: { $cause }
reply-two-answers = 応答に、異なる回答が 2 つ含まれています。
behaviour-grade-shape = 「mustInclude」リストがありません。
behaviour-grade-no-axis = { $axis } の数値がありません。
behaviour-grade-range = { $axis } の値 { $value } が、0 から 10 の範囲外です。
behaviour-grade-no-verdict = 「satisfied」が true でも false でもない項目があります。

behaviour-pass = 合格
behaviour-fail = 不合格
behaviour-blocked = ブロック
behaviour-no-score = なし
behaviour-headline = { $verdict }: スコア { $score }、リフト { $lift }
behaviour-verdict = { $verdict }: 絶対スコア { $score }（基準 { $scoreBar }）、リフト { $lift }（基準 { $liftBar }）、n = { $n }、除外 { $dropped } 件。
behaviour-verdict-blocked = ブロック: この実行は信頼できないため、スコアを表示しません。
behaviour-reason-none = capability シナリオがありません。1 件以上必要です。
behaviour-fix-none = evals/cases.yaml に capability シナリオを追加してください。
behaviour-reason-dropped = シナリオ { $all } 件中 { $dropped } 件が除外され、半数を超えています。
behaviour-reason-lost-runs = 半数を超える実行で、結果が得られませんでした。
behaviour-fix-dropped = エラーの原因を取り除き、除外されたシナリオを再実行してください。
behaviour-reason-absolute = 絶対スコアは { $score } で、{ $bar } を下回っています。
behaviour-fix-absolute = 出力を改善してください。未達の項目に必要な手順をスキルに加えます。
behaviour-reason-lift = リフトは { $lift } で、{ $bar } を下回っています。
behaviour-fix-lift = エージェント単体にはないものを加えてください。
behaviour-reason-axes = リフトが、ベースラインの採点にない品質の観点に依存しています。
behaviour-fix-axes = ベースラインを 4 つの観点すべてで採点し直してください。
behaviour-fix-blocked = 各エージェントを空のフォルダーで再実行し、会話ログをすべて保存してください。
behaviour-spread = { $low }〜{ $high }、リフト { $least }〜{ $most }
behaviour-close = 実行や採点のばらつきが基準をまたいでおり、判定はどちらにもなり得ます。繰り返しを増やすと確定できます。
behaviour-invented = 採点モデルの引用のうち { $count } 件は出力にないため、その項目は未達として扱います。

behaviour-raw-shape = 「scenarios」リストがないため、生の結果ではありません。
behaviour-raw-axes = { $id } では、次の値がないか数値ではないため、0 として扱います: { $axes }。
behaviour-raw-slot = 「xIsTreatment」が true でも false でもありません。
behaviour-quotes-unchecked = ファイルに出力がないため、引用は検証せず、採点をそのまま使います。
behaviour-checklist-unchecked = スキルが指定されていないため、項目を evals/cases.yaml と照合していません。
behaviour-other-skill = この結果は { $skill } ではなく { $named } のものです。
behaviour-no-skill-id = 結果に「skillId」がないため、会話ログを検証できません。スキルを指定してください。
behaviour-one-skill = 生の結果は 1 個のスキルのものですが、{ $count } 個指定されています。
behaviour-holdout-nothing = 何も採点できなかったため、編集の効果は確認できていません。
behaviour-holdout-dropped = 半数を超えるシナリオが除外されました。
behaviour-holdout-transfer = 想定していなかったシナリオでも、スキルの効果があります（リフト { $lift }）。
behaviour-holdout-regression = 想定していなかったシナリオでは、スキルの効果がありません（リフト { $lift }）。
behaviour-holdout-no-earlier = 編集前のバージョンを採点できなかったため、編集に悪影響がないことは確認できていません。
behaviour-holdout-worse = 新しいシナリオでのスコアは、編集後が { $now }、編集前が { $then } です。

behaviour-integrity-unchecked = 会話ログが指定されていないため、実行の公正性は検証していません。
behaviour-integrity-clean = 公正性: ベースラインのツール呼び出しはスキルもチェックリストも読んでおらず、どちらの側も保護されたパスに書き込んでいません。
behaviour-integrity-blocked = 実行の公正性を確認できませんでした。
behaviour-violation = { $kind }: { $agent } が { $count } 回のツール呼び出しで { $path } にアクセスしました。
behaviour-no-baseline = { $path } にベースラインの会話ログ（agent-*.jsonl）がありません。
behaviour-bad-line = { $line } 行目が JSON ではありません。

behaviour-scenario = シナリオ
behaviour-treatment = スキルあり
behaviour-baseline = ベースライン
behaviour-delta = 差
behaviour-score = スコア
behaviour-axis = { $axis ->
        [completeness] 網羅性
        [actionability] 実用性
        [correctness] 正確性
       *[grounding] 根拠
    }
behaviour-dropped = 除外: { $error }
behaviour-missed = { $id } の未達項目: { $item }
behaviour-harden-hint = `skillmark harden { $path }` で、コピーに対して修正を試せます。
behaviour-spread-of = 実行と採点の全体で、{ $id } のスコアは { $spread } でした。
behaviour-met = 達成:「{ $quote }」
behaviour-unmet = 未達
behaviour-unmet-invented = 未達:「{ $quote }」は出力にありません
behaviour-card-title = 振る舞いのスコアカード: { $skill }
behaviour-card-must-fix = 要修正
behaviour-card-why = 理由
behaviour-card-remedy = 対処方法
behaviour-card-output = { $side }: { $reason }
behaviour-card-holdout-title = ホールドアウト: { $skill }
behaviour-card-holdout =
    { $verdict ->
        [pass] 合格
       *[block] ブロック
    }（{ $kind ->
        [transfer] 転移
        [regression] 悪化
       *[indeterminate] 判定不能
    }）。{ $reason }
behaviour-card-fresh = 新しいシナリオ
behaviour-card-no-scenario = 結果にシナリオの内容が記録されていません。
behaviour-valid = evals/cases.yaml は有効です。
behaviour-invalid = evals/cases.yaml は有効ではありません。

behaviour-required-met = 振る舞いの結果は最新です。{ $headline }
behaviour-required-none = 振る舞いは未測定です。
behaviour-required-outdated = 振る舞いの結果が最新ではありません。{ $reason }
behaviour-required-failed = 振る舞いの結果が合格ではありません。{ $headline }
behaviour-required-broken = 振る舞いの結果 { $file } を読み取れません。{ $cause }
behaviour-required-short =
    { $short ->
        [0] すべてのスキルに、最新で合格の振る舞いの結果があります。
       *[other] { $short } 個のスキルに、最新で合格の振る舞いの結果がありません。
    }
behaviour-required-hint = `skillmark eval behaviour` で測定し、不合格なら `skillmark harden` で修正してください。
gate-rule-behaviour-summary = スキルに、最新で合格の振る舞いの結果がありません。
gate-rule-behaviour-why = よく書けた文書でも、エージェントの成果を改善するとは限りません。
