resolver-in = { $path } の競合
resolver-why =
    { $kind ->
        [added_on_both] 両方にこのファイルがあり、共通の元バージョンがありません。
        [binary] 両方で変更されており、行単位ではマージできません。
        [deleted_by_me] 手元では削除され、新しい版では変更されています。
        [deleted_by_them] 手元では編集され、新しい版では削除されています。
        [file_and_folder] 一方ではファイル、もう一方ではフォルダーです。
       *[text] 手元と新しい版で、同じ行が変更されています。
    }
resolver-open = 未解決
resolver-decided = 解決済み
resolver-places = { $count } か所が異なります
resolver-all-mine = すべて自分の版
resolver-all-theirs = すべて新しい版
resolver-at-line = { $line } 行目
resolver-choice-for = { $path } の扱い
resolver-mine = 自分の版
resolver-theirs = 新しい版
resolver-both = 両方残す
resolver-edit = 編集
resolver-whole-mine =
    { $kind ->
        [deleted_by_me] 削除したまま
       *[other] 自分の版
    }
resolver-whole-theirs =
    { $kind ->
        [deleted_by_them] 削除
       *[other] 新しい版
    }
resolver-text = 解決後の内容
resolver-show-base = 両方の変更前
resolver-side-base = インストール時
resolver-side-mine = 自分の版
resolver-side-theirs = 新しい版
resolver-side-kept = { $title } · 採用
resolver-nothing = 内容なし
