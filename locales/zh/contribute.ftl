contribute-no-source = 没有关于 { $name } 来源的记录。
contribute-no-source-hint = 请指定它的仓库，例如 `skillmark contribute NAME --to owner/repo`。
contribute-gone = { $source } 中已没有技能 { $name }。
contribute-gone-hint = 要作为新技能提交，请加上“--to { $source }”。
contribute-no-base = 不知道当初安装的是哪个版本，因此列出了与来源的所有差异。其中一些可能会抵消来源后来的变更，请先阅读。
contribute-new-skill = 来源中没有此技能，将添加为 { $path }。

contribute-conflict = 来源也修改了同一部分。请先更新技能。
contribute-in-the-way = 来源在此位置是一个链接或文件夹。
contribute-twice = 它与 { $path } 来自来源中的同一个文件。
contribute-doubt-removal = 可能是在你安装技能之后，来源才添加了它。
contribute-doubt-secret = 从名称看，它可能含有机密信息。
contribute-doubt-result = 本机产生的结果。
contribute-doubt-hidden = 来源中没有的隐藏文件。
contribute-drifted = 来源也修改了它，那些变更会保留。
contribute-executable = 变为可执行。
contribute-not-executable = 不再可执行。
contribute-not-changed = “{ $path }”不在有变更的文件中。
contribute-none-ticked = 没有选择文件，因此没有可发送的内容。
contribute-changed = 你查看期间，技能或其来源有变更。未发送任何内容。

contribute-route-pull-request = 将向 { $source } 的新分支推送一个提交，并创建拉取请求。如果你没有推送权限，则推送到你的 fork（必要时会创建）。此操作无法撤销。
contribute-route-branch = 将向 { $source } 的新分支推送一个提交，此操作无法撤销。如果你没有推送权限，则会生成补丁文件。
contribute-route-patch = { $source } 不是可推送的仓库，因此变更将写成补丁文件。
contribute-no-identity = git 不知道你的身份：{ $cause }
contribute-no-identity-hint = 请用“git config --global”设置 user.name 和 user.email。
contribute-not-pushed = { $url } 没有接受该分支。git 提示：{ $cause }
contribute-no-fork = 无法创建 fork。gh 提示：{ $cause }
contribute-no-pull-request = 无法创建拉取请求。gh 提示：{ $cause }
contribute-gh-answer = 它返回了“{ $answer }”。
contribute-patch-title = 为 { $name } 生成补丁

contribute-usual-description = { $others ->
        [0] 更新 { $file }
       *[other] 更新 { $file } 及另外 { $others } 个文件
    }
contribute-body =
    ## 概述

    { $description }

    { $files }

    ## 测试计划

    - [ ] `skillmark doctor { $folder }`
    - [ ] 在此变更针对的任务上试用该技能
contribute-body-added = - 添加 `{ $path }`
contribute-body-removed = - 移除 `{ $path }`
contribute-body-edited = - 修改 `{ $path }`

cli-contribute-nothing = { $name } 没有 { $source } 尚未包含的修改。
cli-contribute-heading = 对 { $name } 的修改，将发往 { $source }
cli-contribute-kept-back = 绝不发送：{ $files }
cli-contribute-toggle = 输入编号以勾选或取消，或按 Enter 继续：
cli-contribute-commit = 提交：{ $title }
cli-contribute-branch = 分支：{ $branch }
cli-contribute-ask = 发送吗？[y/N]
cli-contribute-pushed = 已将 { $branch } 推送到 { $url }。
cli-contribute-pull-request = 已创建 { $url }
cli-contribute-compare = 请在此创建拉取请求：{ $url }
cli-contribute-patch = 已写入 { $path }。可在来源的根文件夹下用“git am”或“git apply”应用。
cli-contribute-after = 合并后请运行 `skillmark update`。
cli-contribute-include-hint = 未勾选的文件可用 --include PATH 加入。
