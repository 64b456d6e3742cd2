context = 上下文
context-agent = 智能体
context-project = 项目
context-no-project = 不在任何项目中
context-views = 显示
context-search = 按名称筛选
view-listing = 技能列表
view-unused = 从未使用
view-off = 已停用
view-clashes = 名称冲突
view-overlaps = 重叠
count-or-more = { $count }+

over-budget-headline = { $text }。
over-budget = 它的技能列表超出预算{ $count ->
        [0] {""}
       *[other] ，且有 { $count } 个技能从未使用
    }。
budget = 预算
estimate = 估算
characters = 个字符
chart-in-full = 完整内容
chart-sent = 实际发送
chart-built-in = 智能体内置
chart-budget = 预算：{ $limit } 个字符，{ $source }
chart-slice = { $count ->
        [1] { $name }
       *[other] { $count } 个较小的技能
    }：{ $amount } 个字符
fate = { $count } 个{ $fate ->
       *[described] 带描述
        [named] 仅名称
        [cut] 被截短
        [undescribed] 不带描述
        [dropped] 被舍弃
        [hidden] 未列出
    }

trim-review = 查看精简方案
trim-size = 完整字符数（上限 { $limit }）
trim-squeezed = 因预算不足被删减的技能

column-listed = 列出方式
column-cost = 发送的字符数
column-why = 原因
column-switch = 开关
cost-of = { $cost } / { $wanted }
listed-described = 带描述
listed-cut = 被截短
listed-name_only = 仅名称
listed-dropped = 被舍弃
listed-hidden = 未列出

select-all = 全选
select-named = 选择 { $name }
selection = 所选项
selection-count = 已选 { $count } 个
selection-clear = 清除

off-none = { $agent } 中没有停用的技能
unused-none = 列出的技能都用过
unused-unknown-title = 使用情况未知
unused-unknown-text = 未找到 { $agent } 的会话记录，或已在“设置”中关闭统计。
unloadable-none = 没有无法加载的技能
clashes-none = 没有同名的技能
clash-wins = 生效
clash-loses = 被遮蔽
clash-tied = 并列

overlaps-none = 没有相互重叠的描述
overlaps-text = 这些已安装的技能会争抢同样的请求。易混请求是一种触发评测：本该由一个技能处理的请求，不应触发另一个。
overlaps-omitted = 至少还有 { $count } 对未显示。
overlap-alike = 相似
near-miss = 不应触发：“{ $query }”
near-miss-add = 添加易混请求
near-miss-add-named = 将 { $other } 的易混请求添加到 { $name }
near-miss-added = 已在触发查询中

switch-named = { $label }：{ $position }
switch-at-on = 启用
switch-at-off = 停用
switch-at-name_only = 仅名称
switch-at-manual_only = 仅手动
switch-to-on = 启用
switch-to-off = 停用
switch-to-name_only = 仅列出名称
switch-to-manual_only = 设为仅手动
switch-title = { $position ->
       *[on] 启用
        [off] 停用
        [name_only] 仅列出
        [manual_only] 只允许你手动启动
    }{ $count ->
        [1] 此技能
       *[other] 这 { $count } 个技能
    }{ $position ->
        [name_only] 的名称
       *[other] {""}
    }？
switch-switched = { $agent } 中的变更
switch-siblings = 另有 { $count } 个技能因同属一个插件或同名而一并切换
switch-blocked = 无法切换
switch-unchanged = 已是所需状态
switch-keeps-rest = 设置中的其他内容（包括注释）保持不变。此操作可以撤销。
switch-nothing = 无需更改
done = 完成
undo = 撤销
undone = 已撤销
