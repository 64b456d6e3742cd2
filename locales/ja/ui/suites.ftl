suite-list = 評価スイート
suite-about = { $subject } のケース { $cases } 件
suite-run = 実行…
suite-run-named = スイート { $name } を実行
suite-which = スイート
suite-judge-declared = eval.md の指定どおり
suite-health =
    { $health ->
        [healthy] 良好
        [degraded] 低下
        [trending-down] 下降傾向
        [critical] 深刻
       *[no-data] データなし
    }
suite-health-label = 健全性
suite-before = 前回の合格率は { $rate }
suite-passes = 合格率
suite-counts = ケース { $scored } 件中 { $passing } 件{ $unmeasured ->
        [0] {""}
       *[other] 、ほかに未測定 { $unmeasured } 件
    }
suite-share = ルーブリックの得点
suite-share-text = 満点比の平均
suite-judge = 判定モデル
suite-cases = ケース
suite-layer =
    { $layer ->
        [trigger] トリガー
        [quality] 品質
       *[behavior] 振る舞い
    }
suite-total = { $total }/{ $max }（基準 { $threshold }）
suite-dimension = { $name } { $score }/{ $max }
suite-guard = シナリオが禁じている動作をしました
suite-invoked =
    { $invoke ->
        [true] 呼び出すと判断
       *[false] 呼び出さないと判断
    }（正解: { $expected ->
        [true] 呼び出す
       *[false] 呼び出さない
    }）
suite-outlines = トリガーのアウトライン
suite-outline = 判断 { $decisions } 件中 { $correct } 件が正解（基準 { $needed }）
