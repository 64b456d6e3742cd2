## Errors

in-file = { $path }: { $cause }
path-missing = { $path } does not exist.
path-unreadable = { $path } cannot be read: { $cause }
path-unwritable = { $path } cannot be written: { $cause }
not-a-folder = { $path } is not a folder.
not-a-folder-hint = Name the folder that holds SKILL.md, or one above it.
not-a-skill = { $path } holds no SKILL.md.
no-skills = { $count ->
        [0] No installed skill was found.
       *[other] No skill was found in { $paths }.
    }
no-skills-hint = A skill is a folder with a SKILL.md.
skill-unknown = No installed skill is named { $name }.
skill-ambiguous = Several skills are named { $name }: { $paths }.
skill-by-path-hint = Give the path of the skill’s folder.
skill-gone = That skill is no longer in the library.
rule-unknown = There is no rule named { $rule }.
rule-unknown-hint = `skillmark explain` lists the rules.
bad-now = The clock cannot be pinned to “{ $text }”: write a date such as 2027-02-03 or 2027-02-03T09:15:00Z.
folder-missing = You added this folder, and it is no longer there.
folder-not-added = { $path } is not one of the added folders.
folder-not-unicode = { $path } cannot be added, because its path is not valid Unicode.

## The data folder

no-home = There is no home folder to keep Skillmark’s data in.
no-home-hint = Set HOME or SKILLMARK_HOME.
data-broken = { $path } cannot be understood: { $cause }.
data-broken-hint = It is left as it is, and not used until you mend it or move it away.
data-newer = { $path } was written by a newer Skillmark.
data-newer-hint = It is left as it is. Update Skillmark to use it.
data-unwritable = The data folder { $path } cannot be written: { $cause }. You can look at your skills, but settings, edits, installs, approvals, runs and new counts of use cannot be saved.
log-empty = Nothing has been logged yet.
log-folder = The log is in { $path }
index-rebuilt = The index was damaged and has been rebuilt. Nothing was lost.
index-failed = The index cannot be used: { $cause }
watch-limit = The system cannot watch this many folders, so Skillmark looks for changes at intervals instead. On Linux, raise fs.inotify.max_user_watches and start Skillmark again.

## Cards

card-suite = Eval suite
card-suite-description = Measures { $subject }.
status-wont-load = { $count ->
        [0] Won’t load
        [one] Won’t load in { $agent }
       *[other] Won’t load in { $count } agents
    }
status-changed = Changed
status-broken = Unreadable file
status-no-result = No result

step-broken = { $file }: { $cause }
step-in-agents = { $agents }: { $reason }
step-review = { $count ->
        [one] 1 golden waits for you
       *[other] { $count } goldens wait for you
    }{ $void ->
        [0] {""}
        [one] ; 1 approval is void
       *[other] ; { $void } approvals are void
    }
step-risk = { $label }: { $file }, line { $line }{ $others ->
        [0] {""}
       *[other] , and { $others } more
    }
step-next-level = Next level: { $rule ->
        [evals-present] three task evals
        [evals-verifiable] evals that can be checked
        [triggers-present] ten trigger queries
        [golden-approved] an approved golden
        [misses-log-present] a log of misses
        [no-stale-open-miss] no old open miss
        [fixed-miss-has-eval] an eval for each miss
        [run-evidence] a run that shows it helps
       *[run-fresh] a fresh run
    }
step-miss = Open miss: { $what }
step-from = From { $source }
step-never-run = It has never been run
step-nothing = Nothing needs you
step-passes = Passes { $with }%
step-passes-against = Passes { $with }% with it, { $without }% without

action-inspect = Inspect
action-details = Details
action-review = Review
action-results = Results
action-to-do = To do
action-open = Open

## The Inbox and notifications

cause-risk = Risks
cause-changed = Changed by another tool
cause-caution = Worth a look
cause-stale = Stale results
cause-incomplete = Results that miss new cases
cause-wont-load = Won’t load
cause-ageing = About to lose a level
cause-review = Goldens to review
cause-broken = Unreadable results and approvals
cause-shadowed = Shadowed by another skill
cause-open-miss = Open misses
cause-unreadable = Could not be read

alert-stale = { $kind ->
        [incomplete] { $name }: its result is incomplete
       *[stale] { $name }: its result is stale
    }
alert-several-stale = Results of { $count } skills are no longer current
alert-risk = { $name } has changed and has a new risk
alert-several-risks = { $count } installed skills have new risks

gate-all-failed = The result is current, but no case passed.
gate-below = The result is current, but passes { $rate }% where { $least }% is required.
gate-no-rate = The result is current, but states no pass rate.

## Changes by other tools

changes-adds = Adds { $others ->
        [0] { $last }
       *[other] { $first } and { $last }
    }
changes-new-risk = a risk ({ $label })
changes-text-only = Its files changed; the audit sees nothing new
changes-none = Nothing has changed since you last saw it. Only installed skills are followed.
changes-file-added = Added: { $path }
changes-file-edited = Edited: { $path }
changes-file-removed = Removed: { $path }
changes-at-line = line { $line }
changes-not-installed = Changes are followed only for installed skills.
changes-moved-on = The skill changed again while you were looking, so it is not marked as seen.

## Approval

agent-started = Only a person can do this, and an agent started this process ({ $variable } is set).
agent-started-hint = Quit Skillmark and open it yourself, from your desktop’s menu or a terminal of your own, or run `skillmark approve` there.
read-only = This skill lies in a folder that its agent or administrator rewrites, so Skillmark leaves it as it is.
golden-unknown = { $skill } has no golden named { $golden }.
golden-unknown-hint = { $count ->
        [0] A golden is a folder in goldens/ with an input and an output file.
       *[other] Its goldens are: { $ids }.
    }
approve-changed = A file changed while you were looking, so nothing was approved.
approve-changed-hint = Look at the golden again.
approve-needs-name = An approval needs your name, so nothing was approved.
revoke-nothing = { $golden } has no approval to revoke.
revoke-is-final = Undo never restores an approval: approve the golden again.
history-approve = Approve the golden { $golden } of { $skill }
history-revoke = Revoke the approval of the golden { $golden } of { $skill }
signers-none = It has no Ed25519 key that may seal goldens.
signer-unknown = No accepted signer has the fingerprint { $fingerprint }.
context-window-zero = A context window has at least one token. For each agent’s usual one, set it to null.
