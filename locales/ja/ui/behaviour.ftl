behaviour-passes = ゲートに合格しました。
behaviour-passes-text = スキルありの成果は良好で、スキルなしを上回っています。
behaviour-fails = ゲートに合格していません。
behaviour-absolute = スキルありのスコア
behaviour-absolute-bar = 10 点満点、基準は 8.5
behaviour-lift = スキルなしからのリフト
behaviour-lift-bar = 基準は +1.0
behaviour-scenarios = 採点したシナリオ
behaviour-dropped-count =
    { $dropped ->
        [0] 除外なし
       *[other] { $dropped } 件を除外
    }
behaviour-by-scenario = シナリオ別
behaviour-scores = スキルあり { $with }、なし { $without }（{ $lift }）
behaviour-range = 採点の幅 { $low }〜{ $high }
behaviour-lost = { $count } 回の実行で結果なし
behaviour-was-dropped = 除外
behaviour-clears = 両基準を達成
behaviour-short = 未達
behaviour-open =
    { $runs ->
        [1] 出力と採点
       *[other] { $run } 回目の出力と採点
    }
behaviour-axes = 網羅性 { $completeness } · 実用性 { $actionability } · 正確性 { $correctness } · 根拠 { $grounding }
behaviour-empty = （空）
behaviour-item-met = 達成
behaviour-item-unmet = 未達
behaviour-item-invented = 採点モデルが引用した「{ $quote }」は、出力にありません。
behaviour-trial = スコア { $score }
behaviour-majority = 3 回採点して多数決
behaviour-majority-text = 各項目を多数決で判定し、採点のばらつきも表示します。

harden-tab = 強化
harden-open = 強化…
harden-title = このスキルを強化
harden-text = スキルがシナリオに合格しない原因をエージェントが調べ、最大 2 ラウンドでコピーを編集します。各編集は、判定モデルと未見のシナリオの両方を通過する必要があります。残った編集は、採用するか破棄するかを選べます。
harden-never-run = まだ強化していません
harden-history = 強化の履歴
harden-see = 結果を見る
harden-state =
    { $state ->
        [running] 実行中
        [waiting] 判断待ち
        [accepted] 採用済み
        [discarded] 破棄済み
       *[unchanged] 採用する編集なし
    }
harden-capability = 実際に動作する機能が必要です: { $capability }（対象: { $surface }）。新しい作業として仕様を決めてください。
harden-edit = 残った編集
harden-edit-waiting = 採用するまでファイルは変わりません。採用後も元に戻せます。
harden-edit-partial = チェックは通過しましたが、この編集でスキルが合格することは確認できていません。採用するまでファイルは変わりません。
harden-edit-accepted = スキルに書き込みました。履歴から元に戻せます。
harden-edit-committed = スキルに書き込み、{ $commit } としてコミットしました。
harden-edit-discarded = 破棄したため、スキルには反映されていません。
harden-moved-on-text = この結果は変更前のファイルのものです。ファイルを戻すか、もう一度強化してください。
harden-accept = 採用
harden-discard = 破棄
harden-commit-open = コミット…
harden-commit-title = { $name } をコミットしますか？
harden-commit-text = スキルのフォルダーの現在の内容だけを、すべてコミットします。ほかの場所でステージした変更はそのまま残ります。コミットはここでは元に戻せません。
harden-commit = コミット
harden-round-title =
    { $round ->
        [3] 最終チェック
       *[other] ラウンド { $round }
    }
harden-step-gate = ゲート
harden-step-diagnosis = 診断
harden-step-cases = シナリオの編集
harden-step-skill = スキルの編集
harden-step-holdout = ホールドアウト
harden-scores = スコア { $score }、リフト { $lift }
harden-fault =
    { $fault ->
        [eval] シナリオに偏りがあります。
        [capability] 文章の修正では差を埋められません。
       *[skill] スキルの指示が不十分です。
    }
harden-genuine = 妥当
harden-refused = 却下
harden-judge-said = 判定モデル: { $why }
harden-show-diff = 編集内容
harden-show-scenario = 新しいシナリオ
harden-kept = 編集を保持
harden-dropped = 編集を除外
harden-earlier = 編集後 { $now }、編集前 { $before }（{ $difference }）
