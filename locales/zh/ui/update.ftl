updates-title = 更新
updates-never-checked = { $count } 个已安装的技能尚未检查。只有你要求时才会连接来源。
updates-summary = { $available } 个可更新，{ $current } 个已是最新。上次检查：{ $time }。
updates-some-unchecked = { $count } 个尚未检查。
update-check = 检查更新
update-checking = { $total ->
        [1] 正在检查…
       *[other] 正在检查第 { $next }/{ $total } 个来源…
    }
update-stop = 停止
update-state-label = { $state ->
        [available] 有可用更新
        [failed] 无法检查
        [drifted] 本地有修改
        [pinned] 已固定
        [unchecked] 未检查
       *[current] 已是最新
    }
update-edited = { $others ->
        [0] { $file } 与安装时不同。
       *[other] { $file } 及另外 { $others } 个文件与安装时不同。
    }
update-missing = 已丢失或被替换：{ $paths }
update-review = 审阅
update-review-named = 审阅 { $name } 的更新

update-source-title = 更新
update-from = 来自
update-installed = 已安装
update-checked = 检查时间
update-review-it = 审阅更新
update-pin = 固定此版本
update-pin-text = 检查和更新时会跳过它。
update-restore-open = 丢弃我的修改…
update-restore-title = 丢弃你的修改
update-restore-text = 这些文件将恢复到安装时的状态。你添加的文件、黄金样例、失误和结果会保留，丢弃的修改可在“历史”中找回。
update-restore-nothing = 文件与安装时一致。
update-restore = 丢弃修改

update-tab = 更新
update-tab-new = 新
update-none-title = 暂未发现更新
update-none-text = 可在“概览”标签页中检查更新。
update-from-source = 来自 { $source } 的新版本
update-readiness = { $open ->
        [0] 已就绪。更新后可在“历史”中撤销。
       *[other] 请先解决 { $open } 个文件中的冲突。在此之前不会有任何更改。
    }
update-needs-yes = 新版本未通过审计，需要你在下方确认。
update-compare = 先比较行为
update-apply = 立即更新
update-failing = 新版本新增了 { $count } 个审计未通过项
update-failure = { $label }，位于 { $file } 第 { $line } 行
update-conflicts = 与你的修改冲突
update-conflicts-in = 与你在 { $folders } 中的修改冲突
update-effects = 更新的影响
update-your-work = 会保留的本地修改
update-outcome = { $outcome ->
        [merged] 已与新版本合并
       *[kept] 保持你的版本
    }
update-incoming = 来源的变更

adopt-open = 接管…
adopt-offer = 此技能由其他安装工具放在这里。接管后即可获得更新，同时保留你的修改。
adopt-listed-in = 由其他工具安装，记录在 { $lock } 中
adopt-title = 接管 { $name }
adopt-text = Skillmark 会在来源中查找当初安装的版本，以区分你的修改和来源的变更。原安装工具的锁文件仍然有效。
adopt-source = 来源
adopt-source-known = 取自锁文件。
adopt-source-unknown = 锁文件中没有 Skillmark 能获取的来源。请填写 owner/repo 或 git URL。
adopt-look = 在来源中查找
adopt-looking = 正在查找安装的版本…
adopt-confirm = 接管
adopt-places = 接管的位置
adopt-your-edits = 你的修改
adopt-added = 从来源添加
adopt-update = 更新
adopt-update-waits = 有一个待应用的更新。接管时不会应用它。
adopt-notes = 说明
