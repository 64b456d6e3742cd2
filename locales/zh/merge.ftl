merge-kind-text = 你和新版本修改了相同的行
merge-kind-added-on-both = 你和新版本都有此文件，但没有共同的早期版本
merge-kind-binary = 你和新版本都修改了它，且无法按行合并
merge-kind-deleted-by-me = 你删除了它，而新版本修改了它
merge-kind-deleted-by-them = 你修改了它，而新版本删除了它
merge-kind-file-and-folder = 它在一方是文件，在另一方是文件夹
merge-no-such-conflict = { $path } 中没有冲突。
merge-resolution-does-not-fit = 该处理方式不适用于 { $path } 中的冲突。请保留你的版本，或采用新版本。
merge-would-lose-bytes = { $path } 第 { $line } 行含有不是有效文本的字节，这次修改会使其丢失。
merge-conflict-in = { $path } 中有冲突
merge-side-mine = 你的，第 { $line } 行
merge-side-base = 修改前
merge-side-theirs = 新版本
merge-side-nothing = （无）
merge-decided-twice = 有多个选项同时指定了 { $path } 的处理方式。
merge-decided-twice-all = --keep-mine、--take-theirs 和 --keep-both 中只能有一个不带路径。
merge-bad-resolve = --resolve 的参数应为 PATH=FILE，而不是 { $text }。
merge-resolve-not-text = { $path } 不是文本，不能用来解决冲突。
merge-flags-hint = 请用 --keep-mine、--keep-both 或 --take-theirs 做出选择（作用于全部文件，或写成 --keep-mine=PATH），也可以用 --resolve PATH=FILE 提供合并好的文本。
