## Changing files

file-edit = Edit
file-more = More for this file
file-open = Open in my editor
file-rename = Rename…
file-rename-title = Rename { $path }
file-rename-action = Rename
file-delete = Delete
file-add = Add a file
file-add-action = Add
file-path = Path in the skill
file-path-example = references/notes.md
copy-skill = Copy to my skills
copy-text = A copy is yours to change, and gets no updates.
copy-name = Name
copy-action = Copy
copy-left-out = Links that lead out of the skill were not copied
home-label = Put it in

## The editor

editor = Editing { $path }
editor-unsaved = Unsaved
editor-save = Save
editor-done = Close editor
editor-discard = Discard
editor-discard-title = Discard your changes?
editor-discard-text = What you typed in { $path } since the last save will be gone.
editor-findings = Findings in this file
editor-line = Line { $line }
editor-tokens = About { $tokens } tokens
editor-fold = Compaction fold: an agent drops the rest when it shortens a conversation
editor-fold-at = Fold at line { $line }
conflict-changed = This file changed on disk while you were editing it.
conflict-deleted = This file was deleted while you were editing it.
conflict-compare = Show the difference
conflict-title = Two versions of { $path }
conflict-text = Take what you want from the disk with the arrows. If you save yours, the one on disk stays in History.
conflict-theirs = On disk
conflict-mine = Yours
conflict-take = Take this change from the disk
conflict-save = Save mine
conflict-keep-both = Keep both, mine as { $copy }

## Fixes

fix = Fix
fix-all = Fix all
fix-count = Skillmark can make { $count } fixes here. You see the changes first.
fix-title = Review the fix
fix-apply = Apply
fix-nothing = There is nothing left to fix.
fix-needs-review = Changes a value or a body
diff-form-only = Only the encoding or the line ends change.

## Misses

evals = Evals
misses = Misses
misses-none = No misses are logged
misses-text = A miss is a time that this skill got something wrong. It is closed by an eval that would have caught it.
misses-start = Start an empty log
miss-log = Log a miss
miss-log-action = Log it
miss-what = What happened
miss-should-have = Should have
miss-optional = Optional
miss-in-golden = In the golden { $golden }: { $what }
miss-logged-on = Logged
miss-fix = Fix
miss-source = Source
miss-guard = Guarded by
miss-guard-golden = a golden
miss-open = Open
miss-fixed = Fixed
miss-days-left = { $days ->
    [0] Overdue
    [one] 1 day left
   *[other] { $days } days left
}
miss-drops-in = { $days ->
    [one] The level drops within a day
   *[other] The level drops in { $days } days
}
miss-make-eval = Make an eval from this
miss-close = Close with an eval…
miss-close-title = Close { $id }
miss-close-action = Close the miss
miss-commit = Commit that mended it

## History

history = History
history-none = Skillmark has changed nothing yet
history-text = Every change that Skillmark makes to your files is listed here. Each can be undone for { $days } days, and the newest { $changes } however old they are.
history-undo = Undo: { $summary }
history-files = { $count ->
    [one] 1 file
   *[other] { $count } files
}

## Starting a skill

new-skill = New skill
new-skill-action = Create
new-skill-name = Name
new-skill-name-example = release-notes
new-skill-description = Description
new-skill-description-example = Writes release notes from merged changes. Use when asked for a changelog or release notes.
new-skill-description-hint = An agent sees only this when it decides whether to use the skill. Say what it does, and when.
conversation-pick = From a conversation…
conversation-title = Make an eval from a conversation
conversation-text = Its request becomes a task, and its answer a golden for you to review. Both are saved in the skill, so look for secrets first.
conversation-action = Add task and golden
conversation-list = Conversations
conversation-none = No conversation used this skill
conversation-none-text = Skillmark looks in the transcripts that Claude Code, Codex and Gemini CLI keep on this computer.
conversation-off = Reading transcripts is switched off
conversation-off-text = Switch on “Count how often skills are used” in Settings, and past conversations are listed here.
conversation-request = Request
conversation-answer = Answer
conversation-no-answer = The agent gave no answer.
