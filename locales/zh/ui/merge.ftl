resolver-in = { $path } 中有冲突
resolver-why = { $kind ->
        [added_on_both] 双方都有此文件，但没有共同的早期版本。
        [binary] 双方都修改了它，且无法按行合并。
        [deleted_by_me] 你删除了它，而新版本修改了它。
        [deleted_by_them] 你修改了它，而新版本删除了它。
        [file_and_folder] 它在一方是文件，在另一方是文件夹。
       *[text] 你和新版本修改了相同的行。
    }
resolver-open = 未决定
resolver-decided = 已决定
resolver-places = { $count } 处不同
resolver-all-mine = 全部保留我的
resolver-all-theirs = 全部采用新版
resolver-at-line = 第 { $line } 行
resolver-choice-for = 如何处理 { $path }
resolver-mine = 保留我的
resolver-theirs = 采用新版
resolver-both = 都保留
resolver-edit = 编辑
resolver-whole-mine = { $kind ->
        [deleted_by_me] 保持删除
       *[other] 保留我的
    }
resolver-whole-theirs = { $kind ->
        [deleted_by_them] 删除
       *[other] 采用新版
    }
resolver-text = 这些行将变为
resolver-show-base = 双方修改之前
resolver-side-base = 安装时
resolver-side-mine = 你的
resolver-side-theirs = 新版本
resolver-side-kept = { $title } · 保留
resolver-nothing = 没有内容
