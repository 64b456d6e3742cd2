skill-tabs = 此技能的各个部分
overview = 概览
files = 文件
goldens = 黄金样例
reveal = 显示文件夹
problems = 无法读取

level-reached = 已达到
level-meaning-none = 尚未达到标准的第一级。这并不说明它能否加载、是否有帮助。
level-meaning-skill = 格式规范，可移植，没有植入的指令。
level-meaning-tested = 有任务评测，也有应触发和不应触发它的请求。
level-meaning-superskill = 输出经人批准，且近期的运行证明它有帮助。

to-do = 要达到“{ $level }”
warnings = 警告
notes = 说明
explain = 关于 { $rule }
explain-bad = 有问题的写法
explain-good = 更好的写法

results = 结果
results-never-run = 未测量。有评测，但没有运行记录。
results-no-evals = 未测量。还没有评测。
result-kind = { $kind ->
        [tasks] 任务评测
        [triggers] 触发评测
        [gain] 增益评测
        [probe] 探测
        [behaviour] 行为评测
        [harden] 强化
        [suite] 评测套件
        [compare] 比较
       *[other] { $kind }
    }
result-no-host = 未记录智能体
result-no-model = 未记录模型
result-runs = { $runs } 次运行
rate-with = { $kind ->
        [tasks] 用技能的通过率
       *[other] 通过率
    }
rate-without = { $kind ->
        [tasks] 不用技能的通过率
       *[other] 基线
    }
not-measured = 未测量
sample-data-text = 这些数字是为示例虚构的，并未实际运行。

locations = 加载位置
locations-none = 本机没有智能体会读取它。
locations-elsewhere = 本机未安装的智能体（{ $count }）
location-no-agent = 没有智能体从这里读取它
scope-user = 所有项目
scope-project = 单个项目
scope-plugin = 插件
scope-managed = 受管理
scope-bundled = 内置
scope-folder = 文件夹

folder = 文件夹
tokens-estimate = 约 { $tokens }
cases-tasks = 任务评测
cases-triggers = 触发查询
cases-trigger-counts = 应触发 { $should } 条，不应触发 { $shouldNot } 条
cases-misses = 未解决的失误
origin-source = 来源
origin-updated = 更新时间
origin-recorded = 记录位置

ownership = 技能归属
ownership-reset = 自动判断
ownership-text-mine = 卡片和收件箱会提示你下一步改进什么。
ownership-text-installed = 卡片和收件箱只提示真正的问题。待办列表仍保留在本页。

relatives-parent = 所属技能
relatives-nested = 内含的技能
relatives-drifted = 有差异的副本
relatives-identical = 相同的副本

files-none = 没有可显示的文件
files-filter = 筛选文件
files-no-match = 没有匹配的文件。
files-capped = 共 { $total } 个，只显示前 { $shown } 个。其余的请通过筛选查找。
file-absent-title = { $path } 还不存在
file-absent-text = 添加后就会显示在这里。
file-cut = 只显示前 { $limit } 行。
file-not-rendered = 以源码显示：字符超过 { $characters } 个，或行数与格式标记合计超过 { $marks }。
file-empty = 此文件为空。
binary-title = 二进制文件，{ $size }
binary-hash = SHA-256 { $sha256 }
unreadable-title = 无法显示此文件
image-withheld = 未加载图片：{ $name }
invisible-count = { $count } 个不可见字符
mode = 视图
mode-rendered = 预览
mode-source = 源码
mode-changes = 上次批准后的变更
