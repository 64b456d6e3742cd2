suite-list = 评测套件
suite-about = 针对 { $subject } 的 { $cases } 个用例
suite-run = 运行…
suite-run-named = 运行套件 { $name }
suite-which = 套件
suite-judge-declared = 按 eval.md 的设置
suite-health = { $health ->
        [healthy] 健康
        [degraded] 欠佳
        [trending-down] 正在下滑
        [critical] 严重
       *[no-data] 没有数据
    }
suite-health-label = 健康状况
suite-before = 上一次运行的通过率为 { $rate }
suite-passes = 通过率
suite-counts = { $passing }/{ $scored } 个用例{ $unmeasured ->
        [0] {""}
       *[other] ，另有 { $unmeasured } 个未测量
    }
suite-share = 评分细则得分
suite-share-text = 占满分的平均比例
suite-judge = 裁判
suite-cases = 用例
suite-layer = { $layer ->
        [trigger] 触发
        [quality] 质量
       *[behavior] 行为
    }
suite-total = { $total }/{ $max }，需达到 { $threshold }
suite-dimension = { $name } { $score }/{ $max }
suite-guard = 做了场景禁止的事
suite-invoked = { $invoke ->
        [true] 会调用
       *[false] 不会调用
    }；{ $expected ->
        [true] 预期调用
       *[false] 预期不调用
    }
suite-outlines = 触发场景大纲
suite-outline = { $decisions } 次判断中 { $correct } 次正确，需达到 { $needed }
