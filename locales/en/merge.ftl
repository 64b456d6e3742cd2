# Three-way merges, and the flags that decide their conflicts.

merge-kind-text = You and the new version changed the same lines
merge-kind-added-on-both = You and the new version each have this file, with no earlier version in common
merge-kind-binary = You and the new version both changed it, and it cannot be merged by lines
merge-kind-deleted-by-me = You deleted it, and the new version changes it
merge-kind-deleted-by-them = You edited it, and the new version deletes it
merge-kind-file-and-folder = It is a file on one side and a folder on the other
merge-no-such-conflict = There is no conflict in { $path }.
merge-resolution-does-not-fit = That decision does not fit the conflict in { $path }. Keep yours, or take the new version.
merge-would-lose-bytes = Line { $line } of { $path } has bytes that are not valid text, and this edit would lose them.
merge-conflict-in = Conflict in { $path }
merge-side-mine = yours, at line { $line }
merge-side-base = before
merge-side-theirs = new version
merge-side-nothing = (nothing)
merge-decided-twice = More than one flag decides { $path }.
merge-decided-twice-all = Only one of --keep-mine, --take-theirs and --keep-both can go without a path.
merge-bad-resolve = --resolve takes PATH=FILE, not { $text }.
merge-resolve-not-text = { $path } is not text, so it cannot resolve a conflict.
merge-flags-hint = Decide with --keep-mine, --keep-both or --take-theirs (each for all files, or as --keep-mine=PATH), or give the finished text with --resolve PATH=FILE.
