git-missing = 此操作需要 git，但未找到。
git-missing-hint = 请安装 git 2.31 或更高版本，并加入 PATH。
git-failed = git 执行失败：{ $cause }
git-stopped = 已在 git 完成前停止。
git-no-repository = { $path } 不在可读取的 git 仓库中。git 提示：{ $cause }
git-no-ref = “{ $name }”不对应此仓库中的任何提交。
git-no-ref-hint = 请检查拼写，或先获取该分支。远程分支的写法形如 origin/main。
git-no-merge-base = HEAD 与 { $name } 没有共同的提交。
git-no-merge-base-hint = 请指定这项工作所基于的分支。
git-shallow-hint = 这是浅克隆。请运行“git fetch --unshallow”并获取基准分支，或为 actions/checkout 设置“fetch-depth: 0”。
git-no-object = 此克隆缺少 { $path } 的早期版本。
git-no-object-hint = 克隆时请不要使用 --filter。Skillmark 不会自行获取。

project-broken-hint = skillmark.json 可包含“format”“rules”“levels”“signers”和“accepted”。`skillmark explain` 会列出所有规则。
project-not-an-object = 第 1 行应为对象，而不是列表
project-newer = 格式 { $format } 需要更新版本的 Skillmark
project-outside = “{ $path }”指向项目之外
project-twice = “{ $key }”设置了两次
project-unknown-rule = “{ $rule }”既不是规则，也不是审计检查
project-bad-setting = “{ $word }”不是 off、info、warn 或 fail
project-bad-level = “{ $name }”不是 none、skill、tested 或 superskill
project-only-facts = { $rule } 只陈述事实，因此只能设为 off 或 info
project-no-folder = 为“{ $folder }”设置了等级，但这里没有这个文件夹。
baseline-hint = 基线就是 `skillmark doctor --json` 的输出。
baseline-nameless = “skills”的第 { $number } 项既没有路径，也没有名称

gate-elsewhere = { $path } 在仓库 { $root } 之外。请一次只检查一个仓库。
gate-edits-settings = 此变更修改了 { $file }。合并之前仍以 { $base } 中的版本为准。
gate-not-in-base = { $base } 中没有 { $file }，因此其中的密钥尚不受信任。
gate-base-broken = 无法读取基准版本的设置，因此使用默认值。{ $cause }
gate-dropped = 等级从“{ $from }”降到了“{ $to }”。
gate-beheaded = SKILL.md 已不存在，但技能的其他文件还在。
gate-below-target = 这是新增的技能，等级为“{ $level }”，而要求是“{ $target }”。
gate-hit = { $why }发现：“{ $text }”。
gate-unlisted-hits = 另有 { $count } 处，数量过多，不再列出。
gate-key = 它的标识是 { $key }。

gate-rule-level-dropped-summary = 技能的等级比之前低。
gate-rule-level-dropped-why = 使用者依赖技能原有的等级。
gate-rule-below-target-summary = 新技能低于所在文件夹要求的等级。
gate-rule-below-target-why = 加入时就不达目标的技能，往往会一直如此。
gate-rule-plugin-summary = 插件还不适合发布。
gate-rule-plugin-why = 安装插件的人依赖它的清单文件、版本号和更新日志。
gate-rule-audit-why = 审计检查 { $id }（{ $title }）通过读取技能的文件，了解它的开销、能力和风险。
gate-level-advice = 对该技能运行 `skillmark doctor`，并逐项完成待办列表。
gate-hit-advice = 请修改文本，或说明理由后接受：skillmark accept SKILL KEY --reason "…" --project .
gate-measure-advice = 请修改技能，或在 skillmark.json 的“rules”下设置此项检查。

cli-gate-untouched = 此变更不涉及任何技能。
cli-gate-removed = 已移除：{ $name }（{ $path }）
cli-gate-project = 设置：{ $file }
cli-gate-worse = 比 { $base } 变差的地方：
cli-gate-no-worse = 没有比 { $base } 变差的地方。
cli-gate-target = 目标：{ $level }
cli-gate-targets = { $short ->
        [0] 全部达到目标等级。
       *[other] { $short } 个未达到目标等级。
    }
cli-gate-fix-hint = `skillmark doctor --fix` 可修复 { $count } 个发现项。
cli-gate-fix-all-hint = `skillmark doctor --fix --all` 可修复 { $count } 个发现项。请审阅它的改动。
