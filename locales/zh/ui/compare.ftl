versions-tab = 比较
versions-before = 改前
versions-after = 改后
versions-choose = 选择版本
versions-folder = 其他文件夹…
versions-earlier = 以往的比较
versions-none = 还没有更早的版本
versions-none-text = 把它提交到 git 或运行一次评测，下次修改后就能在这里看到该版本。也可以选择其他文件夹。
versions-changed = 改了什么
versions-same = 两个版本的文件相同。
versions-untried = 有 { $count } 个文件不同，其影响尚未测量。

effects = 有何影响
effects-none = 尚未比较
effects-none-text = 用同一个智能体和模型，在两个版本上运行现有的用例。
effects-run = 运行比较…
effects-again = 再次运行…
effects-export = 导出 Markdown…
effects-ask = 比较两个版本
effects-kinds = 用例
effects-all-kinds = 全部类型
effects-record = 保存为结果
effects-record-text = 工作副本的得分将成为它的结果。此时任务评测也会在不用技能的情况下运行。
effects-case = 用例
effects-scores = 改前 → 改后
effects-where = 变化之处
effects-noise = 在噪声范围内
effects-unchanged = { $count } 个无变化
effects-dimensions = 按维度
effects-dimension = { $name }：占满分的比例 { $before } → { $after }，共 { $cases } 个用例
effects-repeats = { $repeats ->
        [1] 两侧各运行一次
       *[other] 重复 { $repeats } 次
    }
effects-judge = 评分模型：{ $model }
effects-which-run = 选择运行
effects-telling = 差别最明显的一对
effects-run-number = 第 { $run } 次

undo-edit-open = 还原修改…
undo-edit-apply = 还原
undo-edit-text = 你的评测、黄金样例、失误和结果保持不变。此操作可以撤销。
undo-edit-nothing = 没有可还原的内容：只有评测不同，而评测会保留。
