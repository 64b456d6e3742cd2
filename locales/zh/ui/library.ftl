library-search = 搜索技能
library-search-placeholder = 搜索名称、描述、正文
layout = 布局
layout-cards = 卡片
layout-table = 表格

attention-wont-load = { $count } 个技能无法加载。
attention-risky = { $count } 个技能有风险需要查看。
attention-stale = { $count } 个技能在测量后有变更。
attention-action = 查看原因

library-filter = 筛选
filter-all = 全部
filter-stale = 已过时
filter-wont_load = 无法加载
filter-risky = 有风险
filter-never_used = 从未使用
filter-to_review = 待审阅
filter-mine = 我的
filter-installed = 安装的
any-level = 全部等级

library-sort = 排序
sort-attention = 待处理的在前
sort-name = 按名称
sort-level = 等级高的在前
sort-tokens = 最大的在前
sort-modified = 最新的在前

column-name = 名称
column-status = 状态
column-next = 下一步

no-description = 没有描述
card-tokens = { $tokens } token
usage = 使用情况
usage-unknown = 未知
usage-unknown-text = 未知：没有会话记录
usage-uses = { $count ->
        [0] 从未使用
       *[other] 用过 { $count } 次
    }
usage-last = { $uses }，最近一次：{ $day }
sample-data = 示例数据
mark-agents = { $count } 个智能体
mark-copies = { $count } 个副本
mark-drifted = { $count } 个副本有差异
mark-installed = 已安装
mark-nested = 内含 { $count } 个
mark-plugin = 插件 { $name }
nested-all = 查看全部 { $count } 个…

welcome-title = 还没有找到技能
welcome-text = Skillmark 已查找你的智能体会读取的文件夹。请打开或拖入含有技能的文件夹，或先用几个示例体验一下。
open-folder = 打开文件夹
try-examples = 试用示例
no-matches-title = 没有匹配的技能
no-matches-text = 试试减少关键词，或换个筛选条件。
clear-filters = 清除筛选
empty-group-title = 这里没有技能
empty-group-text = 技能是含有 SKILL.md 的文件夹。添加到这里后会立即显示。

inbox-empty-title = 没有待处理的事项
inbox-empty-text = 风险、其他工具的更改、过时的结果、无法加载的技能和待审阅的黄金样例都会显示在这里。
inbox-snoozed = 已推迟（{ $count }）
snooze = 推迟 { $name }
snooze-day = 推迟一天
snooze-week = 推迟一周
snooze-month = 推迟一个月
snoozed-until = 至 { $day }
wake = 取消推迟
wake-named = 取消推迟 { $name }
