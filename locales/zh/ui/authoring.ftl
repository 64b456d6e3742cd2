file-edit = 编辑
file-more = 此文件的更多操作
file-open = 用我的编辑器打开
file-rename = 重命名…
file-rename-title = 重命名 { $path }
file-rename-action = 重命名
file-delete = 删除
file-add = 添加文件
file-add-action = 添加
file-path = 技能内的路径
file-path-example = references/notes.md
copy-skill = 复制到我的技能
copy-text = 副本可随意修改，但不会收到更新。
copy-name = 名称
copy-action = 复制
copy-left-out = 未复制指向技能之外的链接
home-label = 存放位置

editor = 正在编辑 { $path }
editor-unsaved = 未保存
editor-save = 保存
editor-done = 关闭编辑器
editor-discard = 丢弃
editor-discard-title = 丢弃你的修改？
editor-discard-text = 上次保存后在 { $path } 中输入的内容将会丢失。
editor-findings = 此文件中的发现项
editor-line = 第 { $line } 行
editor-tokens = 约 { $tokens } 个 token
editor-fold = 压缩截断线：智能体压缩对话时会丢掉此后的内容
editor-fold-at = 截断线在第 { $line } 行
conflict-changed = 你编辑期间，磁盘上的文件有变更。
conflict-deleted = 你编辑期间，此文件已被删除。
conflict-compare = 查看差异
conflict-title = { $path } 的两个版本
conflict-text = 用箭头从磁盘版本中取用需要的内容。保存你的版本后，磁盘版本会留在“历史”中。
conflict-theirs = 磁盘上的
conflict-mine = 你的
conflict-take = 采用磁盘上的这处变更
conflict-save = 保存我的
conflict-keep-both = 都保留，我的另存为 { $copy }

fix = 修复
fix-all = 全部修复
fix-count = Skillmark 可以在这里修复 { $count } 处。你会先看到改动。
fix-title = 审阅修复
fix-apply = 应用
fix-nothing = 没有需要修复的了。
fix-needs-review = 会改动字段值或正文
diff-form-only = 只改变编码或换行符。

evals = 评测
misses = 失误
misses-none = 还没有记录失误
misses-text = 技能每做错一次，就是一个失误。补上一个本可以发现它的评测，即可关闭。
misses-start = 新建空日志
miss-log = 记录失误
miss-log-action = 记录
miss-what = 实际情况
miss-should-have = 本应如何
miss-optional = 可选
miss-in-golden = 在黄金样例 { $golden } 中：{ $what }
miss-logged-on = 记录于
miss-fix = 修复方式
miss-source = 来源
miss-guard = 把关的评测
miss-guard-golden = 黄金样例
miss-open = 未解决
miss-fixed = 已修复
miss-days-left = { $days ->
        [0] 已逾期
       *[other] 还剩 { $days } 天
    }
miss-drops-in = { $days ->
        [1] 一天内将降级
       *[other] { $days } 天后将降级
    }
miss-make-eval = 据此创建评测
miss-close = 用评测关闭…
miss-close-title = 关闭 { $id }
miss-close-action = 关闭失误
miss-commit = 修复它的提交

history = 历史
history-none = Skillmark 还没有做过任何更改
history-text = Skillmark 对你的文件所做的每次更改都列在这里，{ $days } 天内均可撤销；最近的 { $changes } 次不受时间限制。
history-undo = 撤销：{ $summary }
history-files = { $count } 个文件

new-skill = 新建技能
new-skill-action = 创建
new-skill-name = 名称
new-skill-name-example = release-notes
new-skill-description = 描述
new-skill-description-example = 根据已合并的变更撰写发布说明。当用户需要更新日志或发布说明时使用。
new-skill-description-hint = 智能体决定是否使用技能时只看这段描述。请写明它做什么、何时使用。
conversation-pick = 从对话创建…
conversation-title = 从对话创建评测
conversation-text = 其中的请求会成为任务，回答会成为待你审阅的黄金样例。两者都保存在技能中，请先检查有无机密信息。
conversation-action = 添加任务和黄金样例
conversation-list = 对话
conversation-none = 没有对话用过此技能
conversation-none-text = Skillmark 会查找 Claude Code、Codex 和 Gemini CLI 保存在本机的会话记录。
conversation-off = 已关闭会话记录读取
conversation-off-text = 在“设置”中开启“统计技能使用次数”后，这里会列出以往的对话。
conversation-request = 请求
conversation-answer = 回答
conversation-no-answer = 智能体没有给出回答。
