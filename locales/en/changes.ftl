## Applying a change

change-file-changed = { $path } changed in the meantime, so nothing was written.
change-file-changed-hint = Look at the file, then try again.
change-outside-root = { $path } is not inside { $root }, so it is left alone.
change-link-dangling = { $path } is a link to something that does not exist.
change-link-dangling-hint = Repair or remove the link, then try again.
change-link-not-deleted = { $path } is a link, and Skillmark leaves links as they are.
change-not-a-file = { $path } is not a regular file, so it is left alone.
change-not-a-link = { $path } is not a link, so it is left alone.
change-file-and-folder = { $path } cannot be both a file and a folder in one change.
change-path-not-unicode = The path { $path } is not valid Unicode, so a change to it could not be logged.
change-cannot-read = { $path } cannot be read: { $cause }
change-cannot-write = { $path } cannot be written: { $cause }
change-not-understood = { $path } cannot be edited safely, so it is left as it is: { $cause }.
change-not-understood-hint = Repair the file, then try again.
change-cause-not-utf8 = it is not UTF-8 text
change-cause-not-an-object = it does not hold a JSON object
change-cause-marker-unpaired = the line { $marker } has no partner
change-cause-marker-inside = the new text holds a marker of its own block, such as { $marker }
change-cause-zero-inside = the new text holds a zero byte
change-cause-block-twice = two different blocks start with { $marker }
change-cause-no-room = a value of another kind stands where { $key } would go

## Undo

undo-summary = Undo: { $summary }
undo-nothing = There is nothing to undo.
undo-no-such-change = The history has no change { $id }.
undo-already-undone = Change { $id } was already undone, by change { $by }.
undo-refused = Change { $id } cannot be undone. { $reason }
undo-reason-is-undo = It is an undo itself.
undo-reason-no-effect = It left nothing that undo would take back.
undo-pick-hint = `skillmark history` lists the changes; `skillmark undo <id>` undoes one.
undo-edited-since = { $path } was edited after change { $id }, so nothing was undone.
undo-key-edited-since = { $key } in { $path } was changed after change { $id }, so nothing was undone.
undo-edited-since-hint = Undo never overwrites a later edit. Take that edit back first.

## The journal and the store

journal-newer-format = { $path } was written by a newer Skillmark (format { $format }).
journal-newer-format-hint = Update Skillmark to use it. The file was left as it is.
journal-damaged = The journal entry { $path } is damaged: { $cause }
journal-damaged-hint = Repair the file, or move it out of the journal’s folder.
journal-wrong-id = it holds change { $id }
journal-interrupted = Change { $id } was interrupted and taken back, except in this file, which was edited since or could not be written.
journal-interrupted-backup = { journal-interrupted } What it held before is in { $backup }.
store-object-missing = The store has no copy of { $hash }.
store-object-damaged = The stored copy { $path } is damaged.
