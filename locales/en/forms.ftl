## Starting a skill

start-new = Start { $name } in { $folder }
start-init = Add the missing files of evidence to { $name }
start-from-conversation = Add { $id } to { $name }, from a conversation
start-no-request = No request was found in { $path }.
start-no-request-hint = Give a transcript of Claude Code, Codex or Gemini CLI that ends in .jsonl, or a text file with the request.
conversations-off = Reading transcripts is switched off. `skillmark settings read-usage true` switches it on.
conversation-unknown = This skill has no conversation { $id }.
conversation-unknown-hint = Its transcript may have been deleted. List the conversations again.
cli-new-made = Made { $path }
cli-new-hint = Fill in each REPLACE: in SKILL.md. `skillmark case add` and `skillmark trigger add` give it evals.
cli-init-created = created
cli-init-extended = added to
cli-init-kept = kept
cli-session-hint = Read { $id } before you share it: conversations can hold secrets. Give it sharper expectations with `skillmark case edit`, and approve its golden only if the answer is right.
cli-conversations-none = No conversation in which it was used was found.
cli-conversation-request = Request
cli-conversation-answer = Answer

## What is wrong with a form

form-blank-request = Type a request.
form-blank-expectation = Say what a good answer does.
form-placeholder = This is still a placeholder, which does not count.
form-no-expectation = A task needs at least one expectation.
form-bad-expectation = This cannot be checked: { $cause }.
form-prefixed-statement = A statement cannot open with the name of a kind of check. Choose that kind instead.
form-other-kind = A form cannot write another tool’s check.
form-output-outside = Give a path inside the folder in which the task runs.
form-file-outside = { $path } lies outside the skill, so a run would not be given it.
form-same-expectation = The task has this expectation already.
form-same-task = Task { $id } says the same, and a copy does not count.
form-same-positive = It is already among the queries that should fire the skill.
form-same-negative = It is already among the queries that should not fire the skill.
form-same-pasted = It repeats an earlier line.
form-too-many = That is { $count } queries, and the limit is { $limit } at a time.
form-id-taken = The id { $id } is taken.
form-id-one-line = An id is one line of text.
form-golden-id = A golden’s id is up to { $limit } letters, digits, hyphens and underscores.
form-golden-blank = A golden needs an input and an output.

## What a form will not write

form-left-alone = { $file } was left as it is. Line { $line }: { $cause }
form-left-alone-hint = Change that file in an editor.
form-damaged = It has bytes that are not valid text.
form-other-effect = It is written in such a way that this edit would change something else too.
form-outside = It is kept outside the skill, in { $file }.
form-plugin-case = It is a case for “claude plugin eval”, whose graders a form cannot show. Edit { $file }.
form-outdated = Its file has changed since it was listed, so nothing was written.
form-outdated-hint = Look at it again, and repeat the edit.
form-golden-approved = It is approved. Revoke the approval first.
form-golden-not-text = { $file } is not text of up to { $limit } MiB, so a form cannot show it.
form-golden-empty = goldens/{ $id } is an empty folder. Remove it yourself, or give it an input and an output.

## What a form wrote

form-task-added = Add task { $id } to { $name }
form-task-closes = Add task { $id } to { $name }, and close { $miss }
form-task-changed = Change task { $id } of { $name }
form-task-removed = Remove task { $id } from { $name }
form-triggers-added = { $count ->
        [one] Add a trigger query to { $name }
       *[other] Add { $count } trigger queries to { $name }
    }
form-trigger-changed = Change a trigger query of { $name }
form-trigger-removed = Remove a trigger query from { $name }
form-golden-added = Add golden { $id } to { $name }
form-golden-changed = Change golden { $id } of { $name }
form-golden-removed = Remove golden { $id } from { $name }

## The forms as commands

cli-case-saved = Saved task { $id } in { $file }
cli-case-removed = Removed { $id }
cli-case-unknown = The skill has nothing of this kind with the id { $id }.
cli-case-unknown-hint = `list` shows the ids.
cli-case-unchanged = It is so already. Nothing was changed.
cli-case-repeats = { $id } repeats another task, so it does not count.
cli-case-file-missing = The skill has no file { $file } yet, so the task cannot be given it.
cli-case-nothing-to-drop = The task has no expectation or file “{ $what }”.
cli-case-unguarded = { $miss } names it as its eval. `skillmark fix` gives that miss another.
cli-case-placeholder = A placeholder: it does not count.
cli-case-duplicate = A duplicate: it does not count.
cli-case-unread = { $file }, line { $line }: { $cause }
cli-quota-heading = For “tested”
cli-quota = { $count } (needs { $needed })
cli-quota-tasks = tasks and goldens
cli-quota-triggers = trigger queries
cli-trigger-yes = should fire
cli-trigger-no = should not fire
cli-trigger-skipped = Skipped “{ $query }”. { $cause }
cli-triggers-added = { $count ->
        [one] Added 1 query to { $file }
       *[other] Added { $count } queries to { $file }
    }
cli-trigger-saved = Saved “{ $query }”
cli-trigger-removed = Removed “{ $query }”
cli-golden-saved = Saved { $folder }. It is not approved.
cli-golden-none = It has no goldens.
