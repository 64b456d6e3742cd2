cannot-read = 无法读取：{ $cause }
file-missing = 文件不存在。
not-a-regular-file = 不是普通文件，因此未打开。
not-text = 不是文本文件。
link-dangling = 链接指向的 { $target } 不存在。
link-unusable = 无法跟随指向 { $target } 的链接：{ $cause }
link-loop = 链接绕回了上级文件夹，因此未跟随。

limit-file-size = 超过 { $limit } MiB 的上限，因此未读取。
limit-skill-text = 技能的文本总量超过 { $limit } MiB 的上限，因此未读取此文件。
limit-files = 技能的文件数超过 { $limit } 个的上限，因此未读取其余文件。
limit-frontmatter = frontmatter 超过 { $limit } KiB 的上限，因此未读取。
limit-yaml-depth = 嵌套超过 { $limit } 层的上限
limit-yaml-size = 展开别名后超过 { $nodes } 个值或 { $size } MiB 的上限
yaml-wide-space = 冒号后必须是普通空格，这里却是不换行空格或全角空格
yaml-alias-loop = 别名引用了包含它自身的值

frontmatter-unreadable = 无法读取 SKILL.md。{ $cause }
frontmatter-absent = 没有 frontmatter。
frontmatter-not-first = frontmatter 之前有空行。
frontmatter-unclosed = frontmatter 缺少结尾的“---”行。
frontmatter-not-yaml = frontmatter 在第 { $line } 行不是有效的 YAML：{ $cause }。
frontmatter-not-a-map = frontmatter 不是一组“key: value”字段。

limit-depth = 深度超过 { $limit } 层文件夹，因此未搜索。
config-broken = 无法解析，因此不显示其中的设置：{ $cause }
at-line = { $cause }（第 { $line } 行）
plugin-missing = 记录显示插件 { $plugin } 安装在这里，但文件夹不存在。

defect-wrong-case = 文件名是 { $file }，而智能体查找的是 SKILL.md。
defect-utf16 = SKILL.md 以 UTF-16 保存，而智能体读取的是 UTF-8。
defect-bom = SKILL.md 以字节顺序标记（BOM）开头。
defect-no-name = 没有名称。
defect-no-description = 没有描述。
defect-long-name = 名称超过 64 个字符。
defect-linked-file = SKILL.md 是指向另一个文件的链接。
unloadable-no-folder = SKILL.md 需要放在单独的文件夹中。
unloadable-too-deep = 嵌套深度超出了此智能体的查找范围（{ $depth } 层文件夹）。
unloadable-dot-folder = 此智能体会跳过名称以点开头的文件夹。
off-in-settings = 已在 { $file } 中停用。
off-plugin = 插件 { $plugin } 已在 { $file } 中停用。
off-plugin-default = 插件 { $plugin } 默认停用，需要手动启用。
shadowed-by = { $path } 与它同名，且优先生效。

caveat-manual = 只有你按名称调用时才会运行。
caveat-name-only = 模型只能看到它的名称，看不到描述。
caveat-first-line = { $cause }模型看到的是它的第一行，而不是描述。
caveat-untested = { $cause }此智能体可能不会使用它。
caveat-one-project = 它的插件只为 { $project } 安装。
caveat-shadowed-in-project = { $path } 与它同名，且在该项目中优先生效。
caveat-same-name = { $path } 与它同名，智能体只会使用其中一个。

tree-unreadable = 无法获取 { $path }：{ $cause }
tree-link-outside = 这是指向 { $target } 的链接，目标在来源之外。
tree-too-large = 文件总大小超过 { $limit } MiB 的上限。
tree-name-not-unicode = 名称不是有效的 Unicode。
