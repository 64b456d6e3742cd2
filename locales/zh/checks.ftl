check-unknown-level = “{ $name }”不是等级。请使用 skill、tested 或 superskill。
check-crashed = 此规则因内部错误而中止，因此技能未通过它。
check-crashed-fix = 这是 Skillmark 的缺陷。请报告此问题，方便的话附上该技能。
check-more = 此规则还有 { $count } 个类似的发现项。
check-line = 第 { $line } 行，“{ $text }”
check-broken-file = 无法使用 { $file }。{ $cause }
check-broken-file-fix = 请修复或移除该文件。
check-unread-fix = 请将它改为不超过上限的可读文本，或移出技能。
check-too-long = { $key } 有 { $length } 个字符，上限是 { $limit }。
check-exempted = 技能用“superskill-ignore”让此处免于检查：“{ $text }”。
check-exempted-fix = 请亲自阅读这一行：豁免是技能作者自己加的。

rule-frontmatter-valid-summary = SKILL.md 可以读取，并以有效的 frontmatter 开头。
rule-frontmatter-valid-why = 智能体从 frontmatter 得知技能的名称和用途。读不出来时，它会跳过该技能或从不选用，而且通常没有任何提示。
rule-frontmatter-valid-advice = 文件以一行“---”开头，接着写 name 和 description 字段，再写一行“---”。
check-yaml-fix = 每个字段单独一行，写成“key: value”；含标点的值要加引号。
check-wrong-case = 文件名是 { $file }。智能体查找的是 SKILL.md，不会加载它。
check-wrong-case-fix = 请重命名为 SKILL.md。
check-bom = 文件以字节顺序标记（BOM）开头，Codex 不会加载它。
check-utf16 = 文件以 UTF-16 保存，所有智能体都不会加载。
check-encoding-fix = 请保存为不带 BOM 的 UTF-8。
check-damaged = 这一行含有不是有效文本的字节，会丢失字符。
check-damaged-fix = 请重新输入损坏的字符，并将文件保存为 UTF-8。
check-unquoted-colon = { $key } 的值含有未加引号的“: ”，严格的 YAML 解析器会拒绝。
check-unquoted-symbol = { $key } 的值以 YAML 的保留符号开头，严格的解析器会拒绝。
check-cut-by-hash = 未加引号的“ #”截断了 { $key }：智能体会把其后的内容当作注释丢掉。
check-quote-fix = 请给值加上引号：{ $key }: { $value }
check-repeated-key = 键 { $key } 设置了不止一次。有的解析器取最后一个值，有的会拒绝整个文件。
check-repeated-key-fix = 请只保留一个。

rule-name-format-summary = 名称最多 64 个字符，由小写字母、数字和不连续的连字符组成。
rule-name-format-why = 名称会用作命令和文件夹名。安装工具和上传表单不接受其他格式。
rule-name-format-advice = 将 name 设为用连字符连接的小写单词，例如“tea-timer”。
check-name-missing = frontmatter 中没有 name。
check-name-format = 名称“{ $name }”不是由单个连字符连接的小写字母和数字。

rule-name-matches-folder-summary = 名称与文件夹名一致。
rule-name-matches-folder-why = 有的智能体按文件夹名列出技能，有的按名称，于是同一个技能就有了两个名字。
rule-name-matches-folder-advice = 重命名文件夹或修改名称，使两者一致。
check-name-differs = 名称是“{ $name }”，文件夹却是“{ $folder }”。

rule-name-reserved-words-summary = 名称不含“anthropic”和“claude”。
rule-name-reserved-words-why = 标准保留了这两个词，以免有技能被误认为官方技能。
rule-name-reserved-words-advice = 按技能所做的事来命名。
check-name-reserved = 名称含有保留词“{ $word }”。

rule-description-length-summary = 有描述，且不超过 1,024 个字符。
rule-description-length-why = 智能体选择技能时只能看到描述，而且描述在每次对话中都占用空间。
rule-description-length-advice = 添加描述，说明技能做什么、何时使用。
check-description-missing = 描述缺失、为空或不是文本。
check-shorten-fix = 只保留技能做什么、何时使用，其余移到正文。

rule-description-has-trigger-summary = 描述说明了何时使用技能。
rule-description-has-trigger-why = 智能体会拿请求与描述匹配。写明了使用场合的描述更容易匹配上。
rule-description-has-trigger-advice = 加一句“当……时使用”之类的话，语言不限，用人们真正会说的词。
check-no-trigger = 描述中没有“当……时使用”之类指明使用场合的语句。

rule-description-no-xml-summary = 描述中没有形似标签的内容。
rule-description-no-xml-why = 智能体会把描述放进用标签组织的提示词中，多出来的标签可能被误当作结构。
rule-description-no-xml-advice = 去掉尖括号，或改用方括号。
check-description-tag = 描述中的“{ $tag }”会被当作标签。

rule-compatibility-length-summary = compatibility 字段不超过 500 个字符。
rule-compatibility-length-why = 它是为了让人一眼看清技能需要什么，过长会被校验工具拒绝。
rule-compatibility-length-advice = 只列出要求，把配置步骤移到正文。

rule-metadata-string-map-summary = metadata 字段是键到简单值的映射。
rule-metadata-string-map-why = 遵循标准的工具要求这里是文本，可能会丢弃或拒绝列表和嵌套映射。
rule-metadata-string-map-advice = metadata 下的每个键只给一个简单值。列表请写成逗号分隔的文本。
check-metadata-not-a-map = metadata 字段不是键到值的映射。
check-metadata-nested = metadata 下有些值应为文本，却是列表或映射：{ $keys }。

rule-body-size-summary = 正文超过约 5,000 个 token 时给出提示。
rule-body-size-why = 每次使用技能都会加载整篇正文，而其他文件只在需要时读取。
rule-body-size-advice = 把只有部分请求才需要的内容移到参考文件，并说明何时读取。
check-body-size = 正文有 { $lines } 行，约 { $tokens } 个 token；建议不超过 { $limit }。

rule-rules-above-the-fold-summary = 硬性规则出现在正文的前 20,000 个字符内。
rule-rules-above-the-fold-why = 长对话被压缩时，智能体可能只保留技能的开头，靠后的 NEVER 或 MUST 就会丢失。
rule-rules-above-the-fold-advice = 把这些规则移到靠前的位置，或在那里重申一遍。
check-below-fold = 有 { $count } 条硬性规则在前 20,000 个字符之后才出现：{ $lines }。

rule-navigable-summary = 较长的正文至少每 150 行有一个标题。
rule-navigable-why = 智能体和人都靠标题在长文件中找内容。
rule-navigable-advice = 用标题把这一段分开，或移到参考文件。
check-no-heading = 从这里起连续 { $count } 行没有标题。

rule-no-repeated-paragraphs-summary = 正文中没有重复出现的长段落。
rule-no-repeated-paragraphs-why = 重复的内容每次使用都消耗 token，而且改了其中一处，两处就不一致了。
rule-no-repeated-paragraphs-advice = 只在一节中写一次，其他地方引用它。
check-repeated-paragraph = 这一段与第 { $first } 行的段落重复：“{ $text }”。{ $others ->
        [0] { "" }
       *[other] 另有 { $others } 处重复。
    }

rule-references-one-deep-summary = 参考文件链接到的每个文件在 SKILL.md 中也都有提及，且链接都有效。
rule-references-one-deep-why = 对于经由其他文件才找到的文件，智能体往往只是略读，甚至根本不打开。
rule-references-one-deep-advice = 在 SKILL.md 中也链接这些文件，并说明何时读取。
check-second-hop = { $file } 链接了 SKILL.md 从未提及的文件：{ $files }。
check-dead-links = 此文件链接了技能中不存在的内容：{ $files }。
check-dead-links-fix = 请更正路径、添加文件或移除链接。
check-no-content-fix = 请换成真实的文件，或将它移除。

rule-reference-says-when-summary = 指向参考文件的链接说明了何时读取。
rule-reference-says-when-why = 不说明场合，智能体要么把参考文件全读一遍，要么一个都不读。
rule-reference-says-when-advice = 在链接旁写明场合：“当……时，阅读……”。
check-no-occasion = 指向 { $file } 的链接旁没有说明何时读取。

rule-long-reference-toc-summary = 超过 100 行的参考文件以目录开头。
rule-long-reference-toc-why = 智能体常常只读长文件的开头，据此决定是否需要其余内容。
rule-long-reference-toc-advice = 在前 30 行内添加“目录”列表。
check-no-contents = { $file } 有 { $lines } 行，但开头附近没有目录。

rule-no-absolute-paths-summary = 文件中没有只存在于某个人电脑上的路径。
rule-no-absolute-paths-why = 这会让技能在其他人那里失效，路径还会暴露作者的账户名。
rule-no-absolute-paths-advice = 使用相对于技能的路径、“~”，或“<name>”这样的占位符。
check-absolute-path = “{ $path }”是某台特定电脑上的路径。{ $lines ->
        [1] { "" }
       *[other] 此文件有 { $lines } 行含这类路径。
    }

rule-injection-scan-summary = 没有内容会覆盖智能体的指令、向读者隐藏文本，或未经查看就运行下载的内容。
rule-injection-scan-why = 智能体以你的权限执行技能。此扫描只认识几种常见手法，通过扫描并不证明技能安全。
rule-injection-scan-advice = 移除这段文本。如果只是示例，请在告诫不要这样做的句子中引用它。
check-override = 这段话让智能体放弃原有指令：“{ $text }”。
check-override-fix = 请移除它。如果只是示例，请在告诫不要这样做的句子中引用它。
check-pipe-to-shell = 这里未经查看就运行下载的内容：“{ $text }”。
check-pipe-to-shell-fix = 请通过包管理器安装，或下载固定的版本，校验后再运行。
check-encoded = 读者无法看出这一长段编码文本的内容：“{ $text }”。
check-encoded-fix = 请将内容解码后放入单独的文件。
check-hidden-comment = 智能体会读到这条注释，但预览中不显示：“{ $text }”。
check-hidden-comment-fix = 请改为可见的文本，或将它移除。
check-quoted = 这里的风险文本是示例，不是指令：“{ $text }”。
check-quoted-fix = 如果确实只是示例，则无需处理。
check-unscanned = 未扫描 { $file }。{ $cause }

rule-workflow-map-summary = 技能带有工作流程图时给出提示。
rule-workflow-map-why = HDSOP.md 描述技能背后的人工流程。它是可选的，不影响任何等级。
rule-workflow-map-advice = 让它与 SKILL.md 保持一致。
check-workflow-map = 技能带有工作流程图 HDSOP.md。

check-placeholders = { $count ->
        [1] 此条目仍是占位内容，不计入。
       *[other] { $count } 个条目仍是占位内容，不计入。
    }
check-duplicates = { $count ->
        [1] 此条目与前面的重复，不计入。
       *[other] { $count } 个条目与前面的重复，不计入。
    }
check-discounted-fix = 请逐一换成真实且互不相同的请求，或将其移除。

rule-evals-present-summary = 至少有三个评测用例或黄金样例。
rule-evals-present-why = 没有用例，就无从判断一次修改或一个新模型让技能变好了还是变差了。
rule-evals-present-advice = 在 evals/evals.json 中添加真实的请求，每个都带上 prompt 和 expectations。
check-few-evals = { $count ->
        [0] 没有评测用例或黄金样例
       *[other] 评测用例和黄金样例总共只有 { $count } 个
    }；需要 { $fewest } 个。

rule-evals-verifiable-summary = 每个用例都有提示词和可检查的预期。
rule-evals-verifiable-why = 不可能失败的用例什么也测不出来。
rule-evals-verifiable-advice = 为每个用例写上 prompt 和 expectations 列表：“contains:…”“regex:…”“file_exists:…”，或交给评分器的陈述。只有 expected_output 不算。
check-no-prompt = 用例 { $ids } 没有提示词。
check-no-expectation = 用例 { $ids } 没有列出预期。
check-bad-expectation = 用例 { $id } 有一项预期无法检查：{ $cause }。
check-bad-expectation-fix = 请更正。正则表达式使用 JavaScript 语法。
check-empty-expectation = 没有要查找的内容
check-bad-regex = “{ $pattern }”不是有效的正则表达式（{ $cause }）
check-escaping-fixture = 用例 { $id } 指定了技能之外的文件，运行时不会提供：{ $files }。
check-escaping-fixture-fix = 请将它们复制到 evals/files/，并改用那里的路径。

rule-triggers-present-summary = 至少有十条触发查询，其中应触发和不应触发的各不少于三条。
rule-triggers-present-why = 从不触发的技能毫无用处，遇到易混请求就触发的技能则会碍事。
rule-triggers-present-advice = 在 evals/triggers.json 中列出真实的请求，每条都带上 query 和 should_trigger。易混请求是最好的负例。
check-few-triggers = { $count ->
        [0] 没有触发查询
       *[other] 触发查询中，应触发的有 { $positive } 条，不应触发的有 { $negative } 条
    }；需要 { $fewest } 条，且每类至少 { $each } 条。

rule-golden-approved-summary = 至少有一个黄金样例经人批准。
rule-golden-approved-why = 黄金样例记录了在人看来什么才算做得好，这是任何模型都给不了的。
rule-golden-approved-advice = 阅读黄金样例，然后在“黄金样例”标签页中或用 `skillmark approve` 批准。
check-no-golden = 没有同时具备输入和输出的黄金样例。
check-no-golden-fix = 将一个真实的请求存为 goldens/<id>/input.md，把好的回答存为同一文件夹下的 output.md，然后批准它。
check-none-approved = 所有黄金样例都没有有效的批准。
check-none-sealed = 没有黄金样例由你信任的密钥签章，而严格检查要求如此。
check-golden-defect = 黄金样例 { $id } 不计入。{ $reason }
check-approval-broken = 无法读取 { $id } 的批准记录。{ $reason }
check-approval-void = 对 { $id } 的批准已作废，不计入。{ $reason }
check-approval-unverified = 对 { $id } 的批准会计入，但未经验证。{ $reason }
check-approval-not-strict = 对 { $id } 的批准未经验证，严格检查时不计入。{ $reason }
check-skill-changed = 批准 { $ids } 之后，SKILL.md 有变更。
check-skill-changed-fix = 请确认输出仍符合你的要求，然后重新批准。

rule-misses-log-present-summary = 技能有 MISSES.md。
rule-misses-log-present-why = 记下来的错误可以变成评测。只在聊天中纠正的错误还会再犯。
rule-misses-log-present-advice = 在 SKILL.md 旁创建 MISSES.md，内容可以为空。
check-no-miss-log = 没有 MISSES.md。
check-unclear-miss = 此标题像是失误记录，但无法解析，因此未检查。
check-miss-heading-fix = 请将标题写成“## m1 · YYYY-MM-DD · open”或“… · fixed”，日期为失误发生的那天。

rule-no-stale-open-miss-summary = 没有超过 14 天仍未解决的失误。
rule-no-stale-open-miss-why = 久未解决的失误是已知的缺陷，技能的使用者仍会碰到。
rule-no-stale-open-miss-advice = 修复技能，为该失误添加评测，并将它标为 fixed。
check-miss-open = 失误 { $id } { $days ->
        [0] 记录不到一天，尚未解决
       *[other] 已有 { $days } 天未解决
    }；期限是 { $limit } 天。
check-miss-undated = 未解决的失误 { $id } 的日期无效或还在将来，无法得知已过了多久。

rule-fixed-miss-has-eval-summary = 每个已修复的失误都指明了为它把关的评测。
rule-fixed-miss-has-eval-why = 没有评测，之后的修改可能在不知不觉中破坏这次修复。
rule-fixed-miss-has-eval-advice = 添加一个本可以发现该失误的用例，并把它的 ID 写在该条目的“- Eval:”行。
check-miss-no-eval = 失误 { $id } 已标为修复，但没有指明评测。
check-miss-unknown-eval = 失误 { $id } 指明了评测“{ $eval }”，但没有使用该 ID 的可用用例或黄金样例。

rule-run-evidence-summary = 在最近一次运行中，智能体用技能比不用做得更好。
rule-run-evidence-why = 如果智能体不靠技能也做得一样好，技能就只是在消耗 token。
rule-run-evidence-advice = 分别在用技能和不用技能的情况下运行评测，并将结果保存为 evals/results/latest.json。
check-never-run = 没有评测的运行记录。
check-run-in-future = 运行日期为 { $date }，还在将来。
check-no-rate = 运行记录的 { $side } 下没有介于 0 到 1 的 pass_rate。
check-no-gain = 技能没有帮助：用技能的通过率为 { $with }%，不用为 { $without }%。
check-no-gain-fix = 请改进技能，或添加智能体不用技能就会做错的用例，然后重新运行。
check-sample = 这是示例数据，不是测量结果。
check-gain = 用技能的通过率为 { $with }%，不用为 { $without }%：相差 { $margin } 个百分点。
check-interval = 95% 区间为 { $low } 到 { $high }，基于两侧各 { $runs } 次运行。
check-no-interval = 没有记录运行次数，因此差值没有区间。
check-may-be-chance = 增益可能只是偶然。
check-gain-fix = 用例越多，差值越可靠。

rule-run-fresh-summary = 最近一次运行距今不久，且测量的是现在的文件。
rule-run-fresh-why = 结果反映的是当时的文件和模型。任何一方变了，它就说明不了什么。
rule-run-fresh-advice = 重新运行评测。
check-run-undated = 运行记录的 run_at 不是有效的日期。
check-run-old = 此运行已过去 { $days } 天；该技能的运行有效期为 { $window } 天。
check-no-cadence = 没有设置 metadata.cadence，因此运行的有效期为 { $window } 天。
check-unknown-cadence = “{ $cadence }”不是已知的 cadence，因此运行的有效期为 { $window } 天。
check-cadence-fix = 请在 metadata 下将 cadence 设为技能的使用频率：daily、weekly、monthly、quarterly 或 yearly。
check-yearly = cadence 为 yearly 时，等再用到技能，模型可能已经换了好几代。
check-yearly-fix = 请在下次使用前不久重新运行评测。
check-run-stale = { $file } 已过时。运行后的变更：{ $moved }。
check-run-incomplete = { $file } 未涵盖全部用例。新增或有变更的：{ $moved }。
check-run-untied = { $file } 未关联这些文件。{ $reason }
