merge-kind-text = 手元と新しい版で、同じ行が変更されています
merge-kind-added-on-both = 手元と新しい版の両方にこのファイルがあり、共通の元バージョンがありません
merge-kind-binary = 手元と新しい版の両方で変更されており、行単位ではマージできません
merge-kind-deleted-by-me = 手元では削除され、新しい版では変更されています
merge-kind-deleted-by-them = 手元では編集され、新しい版では削除されています
merge-kind-file-and-folder = 一方ではファイル、もう一方ではフォルダーです
merge-no-such-conflict = { $path } に競合はありません。
merge-resolution-does-not-fit = その解決方法は { $path } の競合には使えません。自分の版か新しい版を選んでください。
merge-would-lose-bytes = { $path } の { $line } 行目にテキストとして無効なバイトがあり、この編集で失われます。
merge-conflict-in = { $path } の競合
merge-side-mine = 自分の版（{ $line } 行目）
merge-side-base = 変更前
merge-side-theirs = 新しい版
merge-side-nothing = （なし）
merge-decided-twice = { $path } の解決方法が、複数のフラグで指定されています。
merge-decided-twice-all = パスなしで指定できるのは、--keep-mine、--take-theirs、--keep-both のうち 1 つだけです。
merge-bad-resolve = --resolve には { $text } ではなく、PATH=FILE の形式で指定してください。
merge-resolve-not-text = { $path } はテキストではないため、競合の解決には使えません。
merge-flags-hint = --keep-mine、--keep-both、--take-theirs で解決するか（全ファイルに適用。個別には --keep-mine=PATH の形式）、--resolve PATH=FILE で解決後のテキストを指定してください。
