## Audit

audit = Audit
can-do = What it can do
can-do-basis = Read from its files. Nothing was run.
group-title = { $id } · { $title }
audit-status-pass = Pass
audit-status-info = Fact
audit-status-warn = Warning
audit-status-fail = Fail

hits-facts =
    { $count ->
        [one] 1 place that needs no action
       *[other] { $count } places that need no action
    }
hits-more = { $count } more are not listed. They count all the same.
hit-accepted = Accepted
hit-place-on_load = runs on loading
hit-place-live_script = live script
hit-place-instruction = instruction
hit-place-quotation = quotation
hit-place-package = package

plugin-parts = What its plugin, { $name }, also runs
plugin-hook = Hook on { $event }
plugin-server = MCP server { $name }
plugin-no-parts = No hooks and no MCP servers.

accept = Accept
accept-ask = Accept…
accept-named = Accept the finding at { $where }
accept-title = Accept this finding: { $check }
accept-reason = Reason
accept-reason-placeholder = Why this is safe here
accept-reason-missing = Say why you accept it.
accept-kept-in = Keep it in
accept-in-settings = My settings
accept-in-project = The project { $name }
accept-own-text = It is kept in your settings, outside the skill.
accept-project-text = It is kept in a file at the project’s root, which you can commit.
accept-lapses = It lapses when this text changes.
accepted-by-you = Accepted in your settings, { $when }
accepted-in-project = Accepted in { $project }, { $when }
withdraw = Withdraw
withdraw-named = Withdraw the acceptance at { $where }

## Changes by other tools

changes = Changes
changes-new = New
changed-since =
    { $count ->
        [one] 1 file differs
       *[other] { $count } files differ
    } from the copy that you last saw, on { $day }.
mark-seen = Mark as seen
unchanged-title = Nothing new
unchanged-text = This skill is as you last saw it. When another tool changes it, the difference shows here.
file-action-added = new file
file-action-edited = edited
file-action-removed = removed
diff-counts = +{ $added } −{ $removed }
diff-from-line = From line { $line }
diff-not-text = Its lines cannot be compared: it is not text, or is too large.
