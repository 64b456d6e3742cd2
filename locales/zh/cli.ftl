cli-error = 错误：{ $message }
cli-hint = 提示：{ $message }
cli-warning = 警告：{ $message }
cli-terminal-failed = 无法使用终端：{ $cause }
cli-no-answer = 没有收到回答，未做任何更改。
cli-needs-path = { $flag } 需要一个路径。
cli-bad-rate = 应为 0 到 1 之间的数

cli-skill-count = { $count } 个技能
cli-no-skills-hint = 请指定要搜索的文件夹，或试试 `skillmark examples`。
cli-list-hint = `skillmark show NAME` 会显示技能的文件夹和发现项。终端更宽或输出到管道时，这里也会列出文件夹。
cli-examples-hint = 现在可以用 `skillmark list` 查看。这些是副本，可以随意修改。
cli-not-measured = 未测量
cli-pass-rate = 通过率 { $rate }
cli-baseline-rate = 不用技能时 { $rate }
cli-model = 模型 { $model }
cli-no-model = 未记录模型
cli-sample = 示例数据
cli-to-reach = 要达到“{ $level }”：
cli-show-agents = 智能体
cli-show-results = 结果
cli-show-goldens = 黄金样例
cli-show-identical = 相同的副本
cli-show-drifted = 已出现差异的副本
cli-show-nested = 内含的技能（部分智能体也会加载）
cli-show-findings = 发现项
cli-doctor-totals = { cli-skill-count }：超级技能 { $superskill } 个，已测试 { $tested } 个，合格技能 { $skill } 个，未达标 { $none } 个。
cli-doctor-verdict = { $short ->
        [0] 全部达到“{ $level }”等级。
       *[other] { $short } 个未达到“{ $level }”等级。
    }
cli-explain-why = 为什么重要
cli-explain-advice = 怎么做
cli-explain-bad = 有问题的写法
cli-explain-good = 更好的写法

cli-approve-no-terminal = 黄金样例只能由人批准，而当前不是交互式终端。
cli-approve-no-terminal-hint = 请亲自在终端中运行此命令，或在 Skillmark 窗口中批准。
cli-approve-title = 这份输出正确吗？{ $skill }，黄金样例 { $golden }
cli-approve-intro = 之后的运行将以你批准的内容为评判依据。任一文件变更后，批准即失效。
cli-approve-input = 请求：{ $file }
cli-approve-output = 输出：{ $file }
cli-approve-other = 一并批准：{ $file }
cli-approve-not-text = 终端无法显示此文件。批准前请先打开查看：{ $path }
cli-approve-added = 上次批准后新增。
cli-approve-changed = 上次批准后有变更。
cli-approve-removed = 上次批准后已移除：{ $file }
cli-approve-ask-name = 输入你的姓名以批准，留空则退出：
cli-approve-ask-note = 备注（可选）：
cli-new-key = 首次批准时会生成你的签名密钥。建议设置口令，否则任何以你的身份运行的程序都能使用该密钥。
cli-ask-new-passphrase = 新口令（留空则不设置）：
cli-ask-passphrase-again = 再输入一次：
cli-ask-passphrase = 密钥口令：
cli-passphrases-differ = 两次输入的口令不一致，未批准任何内容。
cli-approved = 已批准 { $skill } 的黄金样例 { $golden } 并签章。
cli-revoked = 已吊销对 { $golden } 的批准。
cli-own-key = 你自己的
cli-no-key = 你还没有密钥，首次批准时会生成。
cli-no-signers-hint = 还没有受信任的密钥。首次批准时会生成你自己的密钥；用 `skillmark signers accept` 可添加他人的。
cli-signer-removed = 已不再信任 { $fingerprint }。
cli-signers-accepted = { $count ->
        [0] 该文件中的密钥之前都已接受。
       *[other] 已接受 { $count } 个密钥。
    }

cli-snoozed = 已推迟
cli-inbox-hint = `skillmark show NAME` 会显示详情。`skillmark snooze KEY` 按行首的标识推迟一个条目。
cli-snoozed-for = { $days ->
        [0] 已放回收件箱。
       *[other] 已推迟 { $days } 天。
    }
cli-no-folders-hint = 你还没有添加文件夹。可用 `skillmark folder add PATH` 添加。
cli-folder-removed = { $path } 已不在技能库中，其文件保持不变。
cli-marked-mine = { $skill } 现在算作你自己的技能。
cli-marked-installed = { $skill } 现在算作已安装的技能。
cli-marked-auto = { $skill } 的归属现在由插件和锁文件决定。
cli-no-such-row = 收件箱中没有标识为 { $key } 的条目。
cli-no-such-preference = 没有名为 { $name } 的设置项。
cli-settings-agents = 本机的智能体
cli-settings-no-agents = 未找到
cli-settings-data = 数据文件夹

cli-history-empty = Skillmark 还没有做过任何更改。
cli-more-files = 还有 { $count } 个文件
cli-undone-by = 已由 { $id } 撤销
cli-would-undo = 将撤销 { $id }：{ $summary }
cli-undid = 已撤销 { $id }：{ $summary }
cli-ask-undo = 撤销吗？[y/N]
cli-nothing-changed = 未做任何更改。
cli-yes-hint = 加上 --yes 可跳过确认直接执行。
cli-create = 创建
cli-modify = 修改
cli-delete = 删除
