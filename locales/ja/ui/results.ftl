evals-view = 表示
evals-cases = ケース
runs-none = このコンピューターではまだ実行していません
runs-none-text = 「評価を実行」は、実際のエージェントでスキルを試します。費用が発生する前に見積もりを確認できます。
run-state-running = 実行中
run-state-finished = 完了
run-state-incomplete = 不完全
run-state-stopped = 途中終了
run-state-interrupted = 中断
run-imported = SkillGauntlet から
run-counts = 試行 { $planned } 回中 { $valid } 回を測定{ $reused ->
        [0] {""}
       *[other] （{ $reused } 回は過去の実行から）
    }
run-unfinished = この実行には未完了の試行があります。完了した試行は保存されています。
run-history = 履歴
run-history-text = エージェントとモデルごとに分けて表示します。
report-save = レポートを保存
report-as-html = Web ページ…
report-as-markdown = Markdown…
report-saved = レポートを保存しました
cost-under = { $cent } 未満
rate-interval = { $low }–{ $high }%
rate-not-run = –
rate-lost = 未測定 { $count } 回
of-runs = { $passes } / { $runs }
side-with = スキルあり
side-without = スキルなし
margin = 差
margin-points = { $points } ポイント
margin-interval = 95% 信頼区間: { $low }〜{ $high }
skill-loaded = スキルの読み込み
skill-effect-not_measured = 未測定
skill-effect-never_fired = 発動なし
skill-effect-helped = 効果あり
skill-effect-may_have_helped = 効果の可能性あり
skill-effect-fired_without_helping = 発動したが効果なし
skill-effect-no_difference = 差なし
skill-effect-behind = 逆効果
by-case = ケース別
by-contract = コントラクト別
case = ケース
case-and-checks = ケースとチェック
case-not-run = ケース { $id } は実行していません: { $reason }
case-score = ケース { $id } の加重スコアは、スキルあり { $with }、なし { $without } です。
contract = コントラクト
grade =
    { $grade ->
        [triggers-well] 適切に発動します。
        [triggers-fair] おおむね適切に発動します。
        [triggers-poorly] 適切に発動しません。
        [insufficient-data] 試行が少なく、等級を付けられません。
        [sets-disagree] セット間で結果が食い違うため、等級はありません。
       *[not-graded] 等級はありません。
    }
recall =
    { $bound ->
        [lower] 再現率（下限）
       *[exact] 再現率（初手）
    }
fpr =
    { $bound ->
        [lower] 誤発動率（下限）
       *[exact] 誤発動率
    }
over-queries = クエリ { $count } 件
any-use-text = 後からの使用も含めた再現率
no-tool-text = 発動すべきクエリに占める割合
among-neighbours = 他のスキルとの併用時
by-clause = 用途・セット・言語別
by-query = クエリ別
query-group = クエリ
query-should = 発動すべき
query-should-not = 発動すべきでない
query-hits = { $runs } 回中 { $hits } 回発動{ $later ->
        [0] {""}
       *[other] 、後から { $later } 回
    }
stolen-by = 代わりに選ばれたスキル
stolen-trials = 試行 { $trials } 回
imported = 他のツールの結果
imported-text = レベルの判定には使われません。
imported-partial = 途中終了
imported-old = 旧バージョン

trials = 試行
trial-place =
    { $case }、{ $side ->
        [without-skill] スキルなし
       *[with-skill] スキルあり
    }、{ $run } 回目
trial-passed = 合格
trial-failed = 不合格
trial-not-judged = 未判定
trial-fired = 発動
trial-not-fired = 発動なし
trial-used-later = 後から使用
trial-stolen = { $skill } を選択
trial-seconds = { NUMBER($seconds, maximumFractionDigits: 1) } 秒
trial-reused = 過去の実行から
trial-checks = チェック
trial-unscored = （採点対象外）
trial-prompt = リクエスト
trial-steps = エージェントの動作
trial-answer = 回答
trial-decided = 結果が確定したため、Skillmark はここで試行を終了しました。
trial-turn-limit = エージェントがターン数の上限に達しました。
trial-call-failed = 失敗
trial-call-output = 出力
trial-files = ファイル
trial-file =
    { $path } · { $size } · { $isNew ->
        [yes] 新規
       *[no] 変更
    }
trial-not-text = テキストではありません。
trial-propose = ゴールデン候補にする
text-show-all = すべて表示
