report-title = { $name }: { $kind ->
        [tasks] タスク評価
       *[other] { kind-of-run }
    }
report-started = 開始
report-host = ホスト
report-model = モデル
report-backend = バックエンド
report-measured = 測定した試行
report-reused = 過去の実行から
report-cost = 費用
report-of = { $part } / { $whole }
report-unfinished = この実行には未完了の試行があります。それらは合格にも不合格にも数えません。
report-no-summary = 割合は、実行全体がそろった場合にだけ算出します。
report-note = 補足: { $text }
report-footer = Skillmark { $version } で作成。かっこ内の範囲は 95% 信頼区間です。

report-not-measured = 未測定
report-rate = { $rate }%（{ $low }–{ $high }%）
report-passes = { $rate }、{ $runs } 回中 { $passes } 回{ $lost ->
        [0] {""}
       *[other] 、未測定 { $lost } 回
    }
report-points = { $margin } ポイント（{ $low }〜{ $high }）
report-with = スキルあり
report-without = スキルなし
report-margin = 差
report-loaded = スキルの読み込み
report-contracts = コントラクト別
report-cases = ケース別
report-check = チェック
report-all-checks = すべてのチェック

report-grade = 等級: { $grade }
report-neighbours = ユーザーの他のスキルとの併用時
report-counted = 集計対象
report-no-tool = ツールを使わずに回答した正例: { $rate }
report-stolen-by = 代わりに選ばれたスキル
report-query = クエリ
report-should-fire = 発動すべきか
report-fired = 発動
report-used-later = 後から使用
report-yes = はい
report-no = いいえ
report-probe = 各 1 回の実行のため、判定はありません。

report-trials = 試行
report-trial = 試行
report-outcome = 結果
report-reasons = 詳細
report-passed = 合格
report-failed = 不合格
report-check-passed = ✓「{ $check }」{ $reason }
report-check-failed = ✗「{ $check }」{ $reason }
report-verdict =
    { $verdict ->
        [triggered] 発動
        [not_triggered] 発動なし
        [other_skill] 別のスキルを選択
       *[other] 未判定
    }

report-unsaved = レポートを { $path } に保存できません: { $cause }

draft-job-busy = すでにケースを下書き中です。完了を待つか、停止してください。
