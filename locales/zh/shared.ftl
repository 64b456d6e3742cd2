level-none = 未达标
level-skill = 合格技能
level-tested = 已测试
level-superskill = 超级技能
level-tested-never-run = 已测试 · 从未运行

verdict-current = 有效
verdict-incomplete = 不完整
verdict-stale = 已过时
verdict-absent = 未关联这些文件

load-state-active = 已启用
load-state-disabled = 已停用
load-state-shadowed = 被遮蔽
load-state-unloadable = 无法加载

approval-state-unapproved = 未批准
approval-state-sealed = 已签章
approval-state-unverified = 未验证
approval-state-void = 已作废
approval-state-broken = 批准记录无法读取
