fix-rename = 将 { $file } 重命名为 SKILL.md
fix-bom = 移除字节顺序标记（BOM）
fix-utf16 = 将文件保存为 UTF-8
fix-first-line = 移除 frontmatter 上方的空行
fix-quote = 给 { $key } 的值加上引号
fix-uncut = 给 { $key } 加上引号，以保留从“#”起的文本
fix-name = 将名称设为 { $name }，与文件夹一致
fix-metadata = 将 metadata 改为文本：{ $keys }
fix-contents = 添加目录
fix-summary = { $count ->
        [1] { $first }（{ $name }）
       *[other] { $skills ->
            [1] 对 { $name } 应用 { $count } 项修复
           *[other] 对 { $skills } 个技能应用 { $count } 项修复
        }
    }
fix-preview-outdated = 预览此修复之后，技能有变更。
fix-preview-outdated-hint = 请重新查看此修复。
cli-fix-needs-review = 需要审阅
cli-fix-none = 没有需要修复的。
cli-fix-held-back = 另有 { $count } 项修复会改动字段值或正文。加上 --all 可一并应用。
cli-fix-done = 已应用 { $count } 项修复。可用 `skillmark undo` 撤销。
cli-ask-fix = 应用这些修复吗？[y/N]

edit-suite = 不能在这里编辑评测套件。
edit-read-only-hint = 请在你自己的副本中修改：`skillmark copy <skill>`。
edit-bad-path = “{ $path }”不是技能内的路径。
edit-hidden-path = “{ $path }”是某个工具自己的文件夹或文件，Skillmark 和智能体都会跳过它。
edit-approval = 只有批准和吊销才能更改 { $path }。
edit-exists = { $path } 已存在。
edit-is-main = 有了 { $path }，这个文件夹才是技能。
edit-not-text = { $path } 不是文本文件。
edit-changed = Skillmark 处理期间，{ $path } 有变更。
edit-changed-hint = 未写入任何内容。请重试。
edit-would-lose = { $path } 第 { $line } 行含有不是有效文本的字节，保存后会丢失。
edit-would-lose-hint = 请将该行的每个 � 替换为原本的字符。
edit-too-large = { $path } 将超过 { $limit } MiB 的上限。
edit-saved = 编辑 { $name } 中的 { $path }
edit-added = 将 { $path } 添加到 { $name }
edit-renamed = 将 { $name } 中的 { $from } 重命名为 { $to }
edit-deleted = 从 { $name } 中删除 { $path }

home-of-agent = { $agent }，用于所有项目
home-of-project = { $agent }，用于 { $project }
home-unknown = { $path } 不是你的技能文件夹。
name-invalid = “{ $name }”不能用作技能名称。
name-invalid-hint = 最多 64 个字符，只能用小写字母、数字和不连续的连字符。
name-taken-hint = 请换一个名称或文件夹。
copy-incomplete = 无法复制 { $path }：{ $cause }
copy-summary = 将 { $name } 复制到 { $folder }
cli-copied = 已复制到 { $path }
cli-copy-left-out = { $path } 是指向技能之外的链接，未复制。

miss-blank = 请说明哪里出了错。
miss-unknown = { $skill } 没有失误“{ $id }”。
miss-unknown-hint = { $count ->
        [0] 它没有未解决的失误。
       *[other] 它未解决的失误有：{ $ids }。
    }
miss-eval-unknown = { $skill } 没有评测或黄金样例“{ $id }”。
miss-eval-unknown-hint = { $count ->
        [0] 请先添加一个本可以发现该失误的评测，再在这里指定它。
       *[other] 现有：{ $ids }。
    }
miss-logged = 在 { $name } 中记录失误 { $id }
miss-closed = 关闭 { $name } 中的失误 { $id }
miss-imported = 将 { $count } 个失误导入 { $name }
miss-log-started = 在 { $name } 中新建失误日志
cli-miss-logged = 已记录 { $id }。有评测为它把关后，请运行：skillmark fix { $skill } { $id } --eval <id>
cli-miss-closed = { $id } 已修复，由 { $eval } 把关。
cli-miss-none = 还没有记录失误。
cli-miss-open = 未解决
cli-miss-fixed = 已修复
cli-miss-days-left = { $days ->
        [0] 已逾期
       *[other] 还剩 { $days } 天
    }
cli-miss-imported = { $ledgers ->
        [0] 未找到台账。
       *[other] 已导入 { $count } 个失误。
    }
cli-miss-bad-lines = 台账中有 { $count } 行不是带 ID 的运行记录。
cli-snippet =
    ## 技能

    - 手动完成一项以后还会遇到的工作后，主动提议用 `skillmark new <name>` 把它做成技能。
      绝不要自己批准黄金样例，请让我来批准。
    - 当我纠正某个技能的做法时，把它记录下来：
      `skillmark miss <skill> "<what happened>" --expected "<what should have happened>"`。
    - 修复技能后，添加一个本可以发现该失误的评测，然后关闭失误：
      `skillmark fix <skill> <miss id> --eval <eval id>`。
    - 结束对技能的修改之前，运行 `skillmark doctor <skill>` 并处理它指出的问题。

ageing-miss = 失误 { $id } 须在 { $limit } 天内解决
ageing-run = 运行的有效期为 { $limit } 天
step-ageing = { $days ->
        [1] 一天内
       *[other] { $days } 天后
    }将降为“已测试”：{ $reason }
alert-aged-body = 期限已到：{ $reason }。
alert-aged = { $name } 不再是超级技能
alert-several-aged = { $count } 个技能不再是超级技能

rules-intro =
    # 规则

    本页由 `skillmark explain --markdown` 生成。[等级](levels.md)说明了如何由规则得出等级。
    每个示例是一个 `SKILL.md`，或多个文件，各自列在 `==> path <==` 之下。
rules-columns = 规则 | 等级 | 最严重时 | 检查内容
rules-has-fix = `doctor --fix` 可以[修复](authoring.md#fixes)其中一部分。
