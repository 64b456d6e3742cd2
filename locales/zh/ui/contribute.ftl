share = 分享
share-export = 导出为 .zip…
share-contribute = 将修改发回来源…
share-saved = 已保存 { $path }
share-left-out = 因属于私密内容或在技能之外而未包含：{ $files }

sending-title = 发回你对 { $name } 的修改
sending-comparing = 正在与来源比较…
sending-nothing = 你没有 { $source } 尚未包含的修改。
sending-to = 仓库
sending-to-hint = 指定要发往的仓库。如果那里没有此技能，将作为新技能提交。
sending-look = 比较
sending-description = 这次修改做了什么？
sending-description-example = 简短几个字，用作提交标题
sending-kept-back = 绝不发送：{ $files }
sending-action = { $route ->
        [pull_request] 推送并创建拉取请求
        [branch] 推送分支
       *[patch] 保存为补丁…
    }
sending-pushed = 已将 { $branch } 推送到 { $url }。合并后请更新此技能。
sending-see-request = 查看拉取请求
sending-open-request = 在浏览器中创建拉取请求
sending-patch = 已写入 { $path }。可在来源的根文件夹下用“git am”或“git apply”应用。
