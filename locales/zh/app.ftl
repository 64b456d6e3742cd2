in-file = { $path }：{ $cause }
path-missing = { $path } 不存在。
path-unreadable = 无法读取 { $path }：{ $cause }
path-unwritable = 无法写入 { $path }：{ $cause }
not-a-folder = { $path } 不是文件夹。
not-a-folder-hint = 请指定 SKILL.md 所在的文件夹，或它的上级文件夹。
not-a-skill = { $path } 中没有 SKILL.md。
no-skills = { $count ->
        [0] 未找到已安装的技能。
       *[other] 在 { $paths } 中未找到技能。
    }
no-skills-hint = 技能是含有 SKILL.md 的文件夹。
skill-unknown = 没有名为 { $name } 的已安装技能。
skill-ambiguous = 有多个技能名为 { $name }：{ $paths }。
skill-by-path-hint = 请给出技能文件夹的路径。
skill-gone = 该技能已不在技能库中。
rule-unknown = 没有名为 { $rule } 的规则。
rule-unknown-hint = `skillmark explain` 会列出所有规则。
bad-now = 无法将时钟固定为“{ $text }”：请写成 2027-02-03 或 2027-02-03T09:15:00Z 这样的日期。
folder-missing = 你添加过此文件夹，但它已不存在。
folder-not-added = { $path } 不在已添加的文件夹中。
folder-not-unicode = 无法添加 { $path }，它的路径不是有效的 Unicode。

no-home = 没有可用来存放 Skillmark 数据的主文件夹。
no-home-hint = 请设置 HOME 或 SKILLMARK_HOME。
data-broken = 无法解析 { $path }：{ $cause }。
data-broken-hint = 文件保持原样，在你修复或移走它之前不会被使用。
data-newer = { $path } 由更新版本的 Skillmark 写入。
data-newer-hint = 文件保持原样。请更新 Skillmark 后再使用。
data-unwritable = 无法写入数据文件夹 { $path }：{ $cause }。你仍可查看技能，但设置、编辑、安装、批准、运行和新的使用统计都无法保存。
log-empty = 还没有日志。
log-folder = 日志位于 { $path }
index-rebuilt = 索引已损坏，现已重建。没有丢失任何内容。
index-failed = 无法使用索引：{ $cause }
watch-limit = 系统无法监视这么多文件夹，Skillmark 已改为定时检查变更。在 Linux 上，可调高 fs.inotify.max_user_watches 后重启 Skillmark。

card-suite = 评测套件
card-suite-description = 测量 { $subject }。
status-wont-load = { $count ->
        [0] 无法加载
        [1] { $agent } 无法加载
       *[other] { $count } 个智能体无法加载
    }
status-changed = 有变更
status-broken = 文件无法读取
status-no-result = 没有结果

step-broken = { $file }：{ $cause }
step-in-agents = { $agents }：{ $reason }
step-review = { $count } 个黄金样例等你审阅{ $void ->
        [0] {""}
       *[other] ；{ $void } 项批准已作废
    }
step-risk = { $label }：{ $file } 第 { $line } 行{ $others ->
        [0] {""}
       *[other] ，另有 { $others } 处
    }
step-next-level = 升级还需：{ $rule ->
        [evals-present] 三个任务评测
        [evals-verifiable] 可检查的评测
        [triggers-present] 十条触发查询
        [golden-approved] 一个已批准的黄金样例
        [misses-log-present] 一份失误日志
        [no-stale-open-miss] 解决积压的失误
        [fixed-miss-has-eval] 为每个失误配上评测
        [run-evidence] 一次证明它有帮助的运行
       *[run-fresh] 一次新的运行
    }
step-miss = 未解决的失误：{ $what }
step-from = 来自 { $source }
step-never-run = 从未运行过
step-nothing = 无需处理
step-passes = 通过率 { $with }%
step-passes-against = 通过率：用技能 { $with }%，不用 { $without }%

action-inspect = 检查
action-details = 详情
action-review = 审阅
action-results = 结果
action-to-do = 待办
action-open = 打开

cause-risk = 风险
cause-changed = 被其他工具更改
cause-caution = 值得一看
cause-stale = 过时的结果
cause-incomplete = 未涵盖新用例的结果
cause-wont-load = 无法加载
cause-ageing = 即将降级
cause-review = 待审阅的黄金样例
cause-broken = 无法读取的结果和批准记录
cause-shadowed = 被其他技能遮蔽
cause-open-miss = 未解决的失误
cause-unreadable = 无法读取

alert-stale = { $kind ->
        [incomplete] { $name }：结果不完整
       *[stale] { $name }：结果已过时
    }
alert-several-stale = { $count } 个技能的结果不再有效
alert-risk = { $name } 有变更，并出现了新风险
alert-several-risks = { $count } 个已安装的技能出现新风险

gate-all-failed = 结果有效，但没有用例通过。
gate-below = 结果有效，但通过率为 { $rate }%，低于要求的 { $least }%。
gate-no-rate = 结果有效，但没有给出通过率。

changes-adds = 新增：{ $others ->
        [0] { $last }
       *[other] { $first }、{ $last }
    }
changes-new-risk = 1 项风险（{ $label }）
changes-text-only = 文件有变更，审计没有新发现
changes-none = 自你上次查看以来没有变更。只跟踪已安装的技能。
changes-file-added = 新增：{ $path }
changes-file-edited = 修改：{ $path }
changes-file-removed = 移除：{ $path }
changes-at-line = 第 { $line } 行
changes-not-installed = 只跟踪已安装技能的变更。
changes-moved-on = 你查看期间技能又有变更，因此未标为已读。

agent-started = 此操作只能由人完成，而当前进程是智能体启动的（设置了 { $variable }）。
agent-started-hint = 请退出 Skillmark，再从桌面菜单或你自己的终端亲自打开它，或在该终端中运行 `skillmark approve`。
read-only = 此技能所在的文件夹会被智能体或管理员覆写，因此 Skillmark 不会改动它。
golden-unknown = { $skill } 没有名为 { $golden } 的黄金样例。
golden-unknown-hint = { $count ->
        [0] 黄金样例是 goldens/ 下的文件夹，内含一个输入文件和一个输出文件。
       *[other] 它的黄金样例有：{ $ids }。
    }
approve-changed = 你查看期间有文件变更，未批准任何内容。
approve-changed-hint = 请重新查看该黄金样例。
approve-needs-name = 批准需要填写你的姓名，未批准任何内容。
revoke-nothing = { $golden } 没有可吊销的批准。
revoke-is-final = 撤销不会恢复批准，请重新批准该黄金样例。
history-approve = 批准 { $skill } 的黄金样例 { $golden }
history-revoke = 吊销对 { $skill } 的黄金样例 { $golden } 的批准
signers-none = 其中没有可为黄金样例签章的 Ed25519 密钥。
signer-unknown = 已接受的签名者中没有指纹为 { $fingerprint } 的。
context-window-zero = 上下文窗口至少要有 1 个 token。要使用各智能体的默认大小，请设为 null。
