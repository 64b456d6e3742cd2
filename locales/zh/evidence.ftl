not-json = 不是有效的 JSON：{ $cause }。
not-a-json-object = 是 JSON，但不是含字段的对象。
some-of = { $names }{ $others ->
        [0] {""}
       *[other] {" "}及另外 { $others } 项
    }

fresh-current = 它所依据的内容都没有变更
fresh-edited = { $path } 在上次运行后有变更
fresh-added = { $path } 是上次运行后新增的
fresh-missing = { $path } 在上次运行后被删除
fresh-unreadable = { $path } 已无法读取
fresh-case-added = 用例“{ $path }”是上次运行后新增的
fresh-case-changed = 用例“{ $path }”在上次运行后有变更
fresh-with-others = { $first }{ $others ->
        [0] {""}
       *[other] ，另有 { $others } 项输入有变动
    }

moved-content = 内容有变更
moved-added = 新增
moved-missing = 已不在文件树中
moved-unreadable = 无法读取
moved-case-added = 新增用例
moved-case-changed = 用例有变更

absent-no-results = 此仓库中还没有记录任何结果
absent-no-record = { $skipped ->
        [0] 此评测对象还没有记录任何结果
       *[other] 可读取的结果中没有关于此评测对象的；有 { $skipped } 个文件无法读取
    }
absent-no-hashes = 结果中没有哈希值，因此未关联这些文件
absent-not-a-list = 结果的“evaluated”不是列表，因此未关联这些文件
absent-bad-entry = 结果的“evaluated”中，第 { $number } 项缺少路径或哈希值
absent-outside = 结果依据的 { $path } 在其文件夹之外
absent-no-subject = 结果中没有 { $path } 的哈希值，因此未与它关联
absent-no-suite = 结果中没有此节点套件的哈希值，因此未与它关联

note-line-ends = { $path } 只有换行符不同。
note-junk = { $path } 的差异只是其他程序留下的文件：{ $names }。
note-uncovered = 结果未涵盖 { $files }。

node-no-eval = 没有可读取的 eval.md：{ $cause }
node-no-subject = 它的 eval.md 没有指定评测对象。
node-outside = 它的评测对象 { $path } 在仓库之外。
node-no-root = 它不在仓库中：所有上级文件夹都没有 .git 或 pnpm-workspace.yaml。
suite-added = 新增的场景：{ $names }。
suite-removed = 移除的场景：{ $names }。
suite-changed = 有变更的场景：{ $names }。
suite-same-scenarios = 场景没有变更，只有注释、排版或标题变了。
suite-earlier-unknown = 本机没有该套件之前的文本，因此其他场景也可能有变更。

golden-no-input = 没有输入：请添加写有请求的文件，例如 input.md。
golden-no-output = 没有非空的输出。
golden-file-unread = 未读取 { $file }。{ $cause }
golden-not-approved = 没有 APPROVAL.json。

unverified-no-seal = 没有签章：它是由其他工具写入的。
unverified-unknown-key = 签章所用的密钥你尚未接受。
void-revoked = 已被吊销。
void-no-approver = 没有写明批准人。
void-no-date = 它的“approved_at”不是日期。
void-seal-lost = 曾在本机签章，但签章已丢失。
void-seal-damaged = 签章已损坏。
void-other-skill = 签章属于另一个技能 { $skill }。
void-other-golden = 签章属于另一个黄金样例 { $golden }。
void-edited = { $files } 在批准后有变更。
void-seal-mismatch = 批准人、时间、备注或文件已与签章不符。

key-wrong-passphrase = 该口令无法解锁你的密钥。
key-has-no-passphrase = 你的密钥已在此期间生成，且没有口令，因此未批准任何内容。
key-protect-hint = 要设置口令，请运行“ssh-keygen -p”并指定 { $path }，然后重新批准。
key-unusable = 无法使用签名密钥：{ $cause }。
signers-bad-line = 第 { $line } 行不是有效的签名者条目：{ $cause }。
signers-expected = 应先写名称，再写“ssh-ed25519 AAAA…”这样的密钥
signers-unknown-option = 未知选项 { $option }
signers-bad-time = { $time } 不是 YYYYMMDD[HHMM[SS]][Z] 格式的时间
