# The window. Keys that end in a value of a generated type, such as filter-wont_load, keep its spelling.

## Everywhere

app-name = Skillmark
about = About
agents = Agents
back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
level = Level
loading = Loading…
modified = Modified
notices = Notices
open = Open
remove = Remove
remove-named = Remove { $name }
search-clear = Clear search
show-rest = Show { $rest } more
show-some-more = Show { $step } more of { $rest }
skills = Skills
tokens = Tokens
try-again = Try again
version = Version

date-unknown = Unknown
size-bytes = { $size } B
size-kib = { NUMBER($size, maximumFractionDigits: 1) } KiB
size-mib = { NUMBER($size, maximumFractionDigits: 1) } MiB

## Sidebar

sidebar = Main
inbox = Inbox
library = Library
settings = Settings
plugins = Plugins
projects = Projects
add-folder = Add a folder
scan-searching = Looking for skills…
scan-reading = Reading skills…
scan-count = { $done } of { $total }
drop-title = Drop a folder to add it
drop-text = Skillmark finds every skill inside and keeps watching.

## Search and commands

palette = Search and commands
palette-placeholder = Find a skill or run a command
palette-keys = Ctrl K
palette-keys-mac = ⌘ K
palette-commands = Commands
palette-search = Search the Library for “{ $search }”
go-to = Go to { $place }
use-theme = Theme: { $theme }

## Library

library-search = Search skills
library-search-placeholder = Search names, descriptions, text
layout = Layout
layout-cards = Cards
layout-table = Table

attention-wont-load =
    { $count ->
        [one] 1 skill won’t load.
       *[other] { $count } skills won’t load.
    }
attention-risky =
    { $count ->
        [one] 1 skill has a risk to look at.
       *[other] { $count } skills have risks to look at.
    }
attention-stale =
    { $count ->
        [one] 1 skill has changed since it was measured.
       *[other] { $count } skills have changed since they were measured.
    }
attention-action = See why

library-filter = Filter
filter-all = All
filter-stale = Stale
filter-wont_load = Won’t load
filter-risky = Risks
filter-never_used = Never used
filter-to_review = To review
filter-mine = Mine
filter-installed = Installed
any-level = Any level

library-sort = Sort
sort-attention = Needs attention first
sort-name = By name
sort-level = Highest level first
sort-tokens = Largest first
sort-modified = Newest first

column-name = Name
column-status = Status
column-next = Next step

no-description = No description
card-tokens = { $tokens } tokens
usage = Usage
usage-unknown = unknown
usage-unknown-text = unknown: no transcripts
usage-uses =
    { $count ->
        [0] never used
       *[other] used { $count }×
    }
usage-last = { $uses }, last on { $day }
sample-data = Sample data
mark-agents = { $count } agents
mark-copies = { $count } copies
mark-drifted =
    { $count ->
        [one] 1 copy differs
       *[other] { $count } copies differ
    }
mark-installed = installed
mark-nested = { $count } inside
mark-plugin = plugin { $name }
nested-all = See all { $count }…

welcome-title = No skills found yet
welcome-text = Skillmark looked in the folders that your agents read. Open or drop a folder that holds skills, or look around with a few examples.
open-folder = Open a folder
try-examples = Try the examples
no-matches-title = No skill matches
no-matches-text = Try fewer words, or another filter.
clear-filters = Clear filters
empty-group-title = No skills here
empty-group-text = A skill is a folder with a SKILL.md. One that is added here shows up at once.

## Inbox

inbox-empty-title = Nothing needs you
inbox-empty-text = Risks, changes by other tools, stale results, skills that won’t load and goldens to review show up here.
inbox-snoozed = Snoozed ({ $count })
snooze = Snooze { $name }
snooze-day = Snooze for a day
snooze-week = Snooze for a week
snooze-month = Snooze for a month
snoozed-until = until { $day }
wake = Wake
wake-named = Wake { $name }

## A skill's page

skill-tabs = Parts of this skill
overview = Overview
files = Files
goldens = Goldens
reveal = Show folder
problems = Could not be read

level-reached = Reached
level-meaning-none = It does not meet the standard’s first level yet. That says nothing about whether it loads or helps.
level-meaning-skill = Well formed, portable and free of planted instructions.
level-meaning-tested = Has task evals, and requests that should and should not trigger it.
level-meaning-superskill = A person approved its output, and a recent run shows that it helps.

to-do = To reach { $level }
warnings = Warnings
notes = Notes
explain = About { $rule }
explain-bad = Flagged
explain-good = Better

results = Results
results-never-run = Not measured. It has evals, but no run is recorded.
results-no-evals = Not measured. It has no evals yet.
result-kind =
    { $kind ->
        [tasks] Task evals
        [triggers] Triggers
        [gain] Gain
        [probe] Probe
        [suite] Eval suite
       *[other] { $kind }
    }
result-no-host = agent not recorded
result-no-model = model not recorded
result-runs =
    { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    }
rate-with =
    { $kind ->
        [tasks] Passes with the skill
       *[other] Passes
    }
rate-without =
    { $kind ->
        [tasks] Passes without it
       *[other] Baseline
    }
not-measured = Not measured
sample-data-text = These numbers were made up for the example. Nothing was run.

locations = Where it loads
locations-none = No agent on this computer reads it.
locations-elsewhere = Agents not on this computer ({ $count })
location-no-agent = No agent reads it here
scope-user = all projects
scope-project = one project
scope-plugin = plugin
scope-managed = managed
scope-bundled = bundled
scope-folder = folder

folder = Folder
tokens-estimate = about { $tokens }
cases-tasks = Task evals
cases-triggers = Triggers
cases-trigger-counts = { $should } should, { $shouldNot } should not
cases-misses = Open misses
origin-source = Source
origin-updated = Updated
origin-recorded = Listed in

ownership = Whose skill this is
ownership-reset = Decide for me
ownership-text-mine = Its card and the Inbox tell you what to improve next.
ownership-text-installed = Its card and the Inbox speak only of real trouble. The to-do list stays on this page.

relatives-parent = Inside
relatives-nested = Skills inside it
relatives-drifted = Copies that differ
relatives-identical = Identical copies

## Files

files-none = There are no files to show
files-filter = Filter files
files-no-match = No file matches.
files-capped = The first { $shown } of { $total }. Filter to find the rest.
file-absent-title = { $path } does not exist yet
file-absent-text = Add it, and it shows up here.
file-cut = Only the first { $limit } lines are shown.
file-not-rendered = Shown as source: it has over { $characters } characters, or over { $marks } lines and formatting marks.
file-empty = This file is empty.
binary-title = Binary file, { $size }
binary-hash = SHA-256 { $sha256 }
unreadable-title = This file cannot be shown
image-withheld = Image not loaded: { $name }
invisible-count =
    { $count ->
        [one] 1 invisible character
       *[other] { $count } invisible characters
    }
mode = View
mode-rendered = Rendered
mode-source = Source
mode-changes = Changes since last approval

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

## Context

context = Context
context-agent = Agent
context-project = Project
context-no-project = Outside any project
context-views = Show
context-search = Filter by name
view-listing = Listing
view-unused = Never used
view-off = Turned off
view-clashes = Name clashes
view-overlaps = Overlaps
count-or-more = { $count }+

over-budget-headline = { $text }.
over-budget =
    Its listing is over budget{ $count ->
        [0] {""}
        [one] , and 1 skill is never used
       *[other] , and { $count } skills are never used
    }.
budget = Budget
estimate = Estimate
characters = characters
chart-in-full = In full
chart-sent = Sent
chart-built-in = Built into the agent
chart-budget = Budget: { $limit } characters, { $source }
chart-slice =
    { $count ->
        [one] { $name }
       *[other] { $count } smaller skills
    }: { $amount } characters
fate =
    { $count } { $fate ->
       *[described] described
        [named] by name only
        [cut] cut short
        [undescribed] without a description
        [dropped] dropped
        [hidden] not listed
    }

trim-review = Review a trim
trim-size = Characters in full, of { $limit }
trim-squeezed = Skills that lose text to the budget

column-listed = Listed as
column-cost = Characters sent
column-why = Why
column-switch = Switch
cost-of = { $cost } of { $wanted }
listed-described = Described
listed-cut = Cut short
listed-name_only = Name only
listed-dropped = Dropped
listed-hidden = Not listed

select-all = Select all
select-named = Select { $name }
selection = Selection
selection-count = { $count } selected
selection-clear = Clear

off-none = Nothing is turned off in { $agent }
unused-none = Every listed skill has been used
unused-unknown-title = Usage is unknown
unused-unknown-text = No transcripts of { $agent } were found, or counting is turned off in Settings.
unloadable-none = No skill fails to load
clashes-none = No two skills share a name
clash-wins = Wins
clash-loses = Loses
clash-tied = Tied

overlaps-none = No two descriptions overlap
overlaps-text = These installed skills compete for the same requests. A near miss is a trigger eval: a request for one skill that should not fire the other.
overlaps-omitted =
    At least { $count ->
        [one] 1 more pair is
       *[other] { $count } more pairs are
    } not shown.
overlap-alike = alike
near-miss = Should not fire it: “{ $query }”
near-miss-add = Add near miss
near-miss-add-named = Add near miss for { $other } to { $name }
near-miss-added = In its triggers

## Switching skills

switch-named = { $label }: { $position }
switch-at-on = On
switch-at-off = Off
switch-at-name_only = Name only
switch-at-manual_only = Manual only
switch-to-on = Turn on
switch-to-off = Turn off
switch-to-name_only = List by name only
switch-to-manual_only = Make manual only
switch-title =
    { $position ->
       *[on] Turn on
        [off] Turn off
        [name_only] List
        [manual_only] Let only you start
    } { $count ->
        [one] this skill
       *[other] { $count } skills
    }{ $position ->
        [name_only] {" "}by name only
       *[other] {""}
    }?
switch-switched = Changes in { $agent }
switch-siblings =
    { $count ->
        [one] 1 more skill switches too, as it shares
       *[other] { $count } more skills switch too, as they share
    } a plugin or a name
switch-blocked = Cannot be switched
switch-unchanged = Already as you ask
switch-keeps-rest = Everything else in the settings stays as it is, comments too. You can undo this.
switch-nothing = Nothing needed changing
done = Done
undo = Undo
undone = Undone

## Goldens

goldens-text = A golden is a request with an output that a person has said is right.
goldens-none-title = No goldens yet
goldens-waiting-count = { $count } to review
goldens-review =
    { $count ->
        [one] Review 1 golden
       *[other] Review { $count } goldens
    }
review = Review
review-named = Review { $golden }
approved-by = Approved by { $name }
approval-note = “{ $note }”
approval-skill-changed = SKILL.md has changed since then.
revoke = Revoke
revoke-named = Revoke { $golden }
revoke-title = Revoke the approval of { $golden }?
revoke-text = It stops counting at once, and the skill may drop a level. Only a new approval brings it back.

## Approving

approval-title = Is this output right?
approval-position = { $skill } · { $golden } · golden { $position } of { $total }
approval-lead = Later runs are judged against what you approve. If any of these files changes, the approval no longer counts.
role-input = Request
role-output = Output
role-other = File
review-removed = Gone since the last approval: { $paths }.
review-others =
    { $count ->
        [one] The approval also covers 1 more file, below these two.
       *[other] The approval also covers { $count } more files, below these two.
    }
change-before = When last approved
change-now = Now
change-added = This file was not there.

approval-name = Your name
approval-name-missing = Say who is approving.
approval-wrong = It is wrong: log a miss
note = Note
note-placeholder = Why this is right (optional)
passphrase = Passphrase
passphrase-recommended = Optional, recommended
passphrase-repeat = Repeat the passphrase
passphrase-missing = Your key needs its passphrase.
passphrase-mismatch = The two do not match.
signing-none = This makes your key. A passphrase is recommended: without one, any program running as you, an agent included, can use it.
signing-unprotected = Signed with your key on this computer.
signing-protected = Signed with your key on this computer. The passphrase is forgotten when this dialog closes.
approval-changed = Nothing was approved.
approval-too-long = { $path } has over { $limit } lines, so it cannot be shown whole or approved here. Shorten it, or run “skillmark approve” in a terminal.
look-again = Look again
skip = Skip
approve = Approve

## Settings

general = General
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
notifications = Notifications
notifications-text = Tell me on the desktop when a result goes stale, or an installed skill gains a risk.
close-to-tray = Close to tray
close-to-tray-text = Keep watching after the window is closed.
close-to-tray-none = This desktop has no tray, so closing the window quits Skillmark.
start-at-login = Start at login
start-at-login-text = Watch my skills from the moment I log in.

settings-context = Context and usage
read-usage = Count how often skills are used
read-usage-text = Reads your agents’ transcripts and keeps only counts and dates. Off forgets the counts.
context-window = Context window
context-window-text = An agent’s budget for listing skills is a share of its model’s window.
context-window-usual = Each agent’s usual size

folders = Projects and folders
folders-none = None added. Your agents’ own folders are always read.
folders-text = Removing a folder here leaves its files alone.
folder-missing = Not found
rescan = Rescan

agents-here = Agents on this computer
agents-none = None was found.
agents-others = Other agents that Skillmark knows ({ $count })

own-key = Your key
key-state-none = You have no key yet. Your first approval makes one, and offers a passphrase for it. Without a passphrase, any program running as you can use the key.
key-state-unprotected = Your key has no passphrase, so any program running as you, an agent included, can use it to approve in your name.
key-state-protected = Your key has a passphrase, and approving asks for it.
own-key-share = A colleague who accepts this line, in an allowed_signers file, sees your approvals as sealed.

signers = Trusted signers
signers-text = Approvals by these keys count as sealed. Those by other keys are labelled unverified.
signers-add = Accept an allowed_signers file
signers-accepted =
    { $count ->
        [0] That file has no new keys
        [one] Accepted 1 key
       *[other] Accepted { $count } keys
    }
signer-remove-title = Stop trusting { $name }?
signer-remove-text = Approvals by this key will be labelled unverified.

data-folder = Data folder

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
conflict-compare = Compare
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

## Evals

cases-progress = For “Tested”
cases-progress-met = All there
cases-quota = { $count } of { $needed }
cases-quota-tasks = Tasks and goldens
cases-quota-triggers = Trigger queries
cases-unread = { $file } cannot be read, so its cases are not shown.
case-edit-named = Edit { $name }
case-save = Save
case-add = Add
case-id = Id
case-id-chosen = Chosen for you
case-placeholder = Placeholder: not counted
case-duplicate = Duplicate: not counted
case-read-only = Read-only
tasks = Tasks
tasks-none = A task is a request, with what a good answer to it must do.
task-named = task { $id }
task-add = Add a task
task-edit = Edit task { $id }
task-from-miss = Add a task that closes { $miss }
task-miss-text = What happened: { $what }
task-prompt = Request
task-prompt-example = As a user would type it
task-prompt-of-miss = The request that it got wrong
task-more = Id, good answer and files
task-expected-output = A good answer, in prose
task-files = Files of the skill to give the agent
task-files-hint = One path to a line, such as evals/files/label.txt.
task-guards = Guards { $misses }
task-unguard-title = Remove task { $id }?
task-unguard-text = It is the eval of { $misses }. A fixed miss with no eval keeps the skill from “Superskill”.
expectations = Expectations of the answer
expectation-add = Add an expectation
expectation-named = Expectation { $number }
expectation-kind-named = Kind of expectation { $number }
expectation-kind-judged = Judged
expectation-kind-contains = Contains
expectation-kind-regex = Matches
expectation-kind-file_exists = Makes the file
expectation-kind-other = Another tool’s check
expectation-example-judged = A statement for a model to judge, such as: Warns of the tide
expectation-example-contains = Exact text, in this case and spacing
expectation-example-regex = A JavaScript pattern, such as (?i)2 ?min
expectation-example-file_exists = notes/summary.md
expectation-example-other = Kept as it is
triggers-yes = Should fire it
triggers-no = Should not fire it
triggers-yes-none = Requests for which an agent should pick this skill. Vary the wording.
triggers-no-none = Requests that sound alike, but are for something else.
triggers-add = Add queries
triggers-add-yes = Add queries that should fire it
triggers-add-no = Add queries that should not fire it
triggers-text = Queries
triggers-text-hint = One to a line. You can paste a list.
triggers-skipped = Will be skipped: “{ $query }”. { $problem }
trigger-edit = Edit the query
trigger-query = Query
trigger-verdict = Whether it should fire the skill
golden-named = golden { $id }
golden-add = Add a golden
golden-edit = Edit golden { $id }
golden-input = Input
golden-output = Output
golden-form-text = It counts as approved only once you have reviewed it.

## Hosts

hosts = Agents that run evals
hosts-looking = Agents on this computer
hosts-none = No agent was found to run evals
hosts-none-text = Install Claude Code, Codex, Gemini CLI or OpenCode, and sign in to it. If you have one, or a model behind an OpenAI-compatible address, say where in Settings.
hosts-look-again = Look again
host-name =
    { $host ->
        [claude-code] Claude Code
        [codex] Codex
        [gemini] Gemini CLI
        [opencode] OpenCode
        [codebuddy] CodeBuddy
        [codewhale] Codewhale
       *[other] { $host }
    }
host-not-found = Not found
host-untested = Skillmark has not been tested with this program.
host-untested-tag = Untested
host-pick = Choose program…
host-pick-named = Choose program for { $label }
host-forget = Use PATH
host-forget-named = Use PATH for { $label }
api-endpoint = OpenAI-compatible endpoint
api-endpoint-text = For drafting, grading and text-only tasks. Its key is read from OPENAI_API_KEY.
api-endpoint-example = Such as http://localhost:11434/v1
api-endpoint-save = Save

## Starting a run

run-open = Run evals…
rerun = Re-run
rerun-named = Re-run { $name }
rerun-stale = Re-run all stale
queue = Evals
queue-run = Run evals for the skills shown…
queue-draft = Draft cases for the skills shown…
run-title =
    { $count ->
        [one] Run evals
       *[other] Run evals for { $count } skills
    }
run-what = What to measure
run-kind-text =
    { $kind ->
        [triggers] Does the agent pick the skill when it should, and only then?
        [gain] Does the agent meet the contracts in evals/contracts.json more often with the skill?
        [probe] One request with the skill and one without, for you to compare.
       *[tasks] Does the agent do the skill’s tasks and approved goldens better with it than without?
    }
run-host = Agent
run-model = Model
run-backend = Backend URL
run-host-default = The agent’s own
run-default-model = default model
run-selection = What to run
run-selection-all = Everything
run-selection-stale = Only if stale
run-selection-missing = Only what never ran
run-selection-stale_or_missing = Stale or never run
run-repeat = Repeats
run-usual = As usual
run-queries = Queries
run-queries-auto = Yours, else drafted
run-queries-author = Yours
run-queries-drafted = Drafted
run-queries-redrafted = Drafted anew
run-depth = Depth of a draft
run-depth-quick = Quick: 1 set
run-depth-standard = Standard: 2 sets
run-depth-deep = Deep: 3 sets
run-neighbours = Also among my other skills
run-neighbours-text = Runs every query a second time, to see which skill takes its place.
run-more = Limits and grading
run-workers = Trials at a time
run-max-trials = Most trials
run-max-cost = Most US dollars
run-no-limit = No limit
run-not-a-count = Give a whole number above 0.
run-not-an-amount = Give an amount, such as 2.50.
run-judge = Model that drafts and grades
run-judge-same = The same model
run-fresh-baseline = Measure again without the skill
run-fresh-baseline-text = Otherwise an earlier run stands in while its cases and conditions are the same.
run-commands = { $name } has commands of its own
run-allow-commands = Allow these commands
run-allow-commands-text = They run on this computer, with your rights.
run-start = Start
resume = Resume…
resume-title = Resume the run
resume-text = Finished trials are kept. The rest run under the same conditions.
resume-start = Resume
estimate-waiting = Estimating…
estimate-needs-numbers = Correct the numbers to see an estimate.
estimate-nothing = Nothing to measure
estimate-total =
    { $isForecast ->
        [yes] About { $trials } trials
       *[no]
            { $trials ->
                [one] 1 trial
               *[other] { $trials } trials
            }
    }, { $minutes ->
        [one] about a minute
       *[other] about { $minutes } minutes
    }
estimate-calls =
    { $calls ->
        [one] 1 model call
       *[other] { $calls } model calls
    }, on your own account.
estimate-skill =
    { $trials ->
        [one] 1 trial
       *[other] { $trials } trials
    }{ $reused ->
        [0] {""}
       *[other] , and { $reused } from earlier runs
    }

## Jobs

job-stop = Stop
job-stop-named = Stop { $title }
job-waiting = Waiting for its turn
job-drafting = Preparing
job-count = { $done } of { $total }
job-errors =
    { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }
job-place = skill { $place } of { $count }
job-measured = { $valid } of { $planned } measured
job-ended =
    { $kind } { $ending ->
        [stopped] stopped early
        [interrupted] stopped
        [failed] failed
       *[done] finished
    }

## A run's results

evals-view = Show
evals-cases = Cases
runs-none = No run on this computer yet
runs-none-text = “Run evals” tries the skill on a real agent. You see an estimate before anything is spent.
run-state-running = Running
run-state-finished = Finished
run-state-incomplete = Incomplete
run-state-stopped = Stopped early
run-state-interrupted = Stopped
run-imported = From SkillGauntlet
run-counts =
    { $valid } of { $planned } trials measured{ $reused ->
        [0] {""}
       *[other] , { $reused } in earlier runs
    }
run-unfinished = This run lacks trials. Those that finished are kept.
run-history = History
run-history-text = Each agent and model has its own list.
report-save = Save report
report-as-html = As a web page…
report-as-markdown = As Markdown…
report-saved = Report saved
cost-under = under { $cent }
rate-interval = { $low }–{ $high }%
rate-not-run = –
rate-lost = { $count } not measured
of-runs = { $passes } of { $runs }
side-with = With the skill
side-without = Without it
margin = Margin
margin-points = { $points } points
margin-interval = 95% interval: { $low } to { $high }
skill-loaded = Loaded the skill
skill-effect-not_measured = Not measured
skill-effect-never_fired = Never fired
skill-effect-helped = Helped
skill-effect-may_have_helped = May have helped
skill-effect-fired_without_helping = Fired, no gain
skill-effect-no_difference = No difference
skill-effect-behind = Behind
by-case = By case
by-contract = By contract
case = Case
case-and-checks = Case and its checks
case-not-run = Case { $id } was not run: { $reason }
case-score = Case { $id } scores { $with } by weight with the skill, and { $without } without.
contract = Contract
grade =
    { $grade ->
        [triggers-well] It triggers well.
        [triggers-fair] It triggers fairly well.
        [triggers-poorly] It triggers poorly.
        [insufficient-data] Too few trials for a grade.
        [sets-disagree] No grade: the sets disagree.
       *[not-graded] Not graded.
    }
recall =
    { $bound ->
        [lower] Recall, lower bound
       *[exact] Recall, first move
    }
fpr =
    { $bound ->
        [lower] False positives, lower bound
       *[exact] False positives
    }
over-queries =
    { $count ->
        [one] Over 1 query
       *[other] Over { $count } queries
    }
any-use-text = Recall, counting later use
no-tool-text = Of those that should fire
among-neighbours = Among your other skills
by-clause = By clause, set and language
by-query = By query
query-group = Queries
query-should = Should fire
query-should-not = Should not fire
query-hits =
    Fired { $hits } of { $runs }{ $later ->
        [0] {""}
       *[other] , { $later } later
    }
stolen-by = Picked in its place
stolen-trials =
    { $trials ->
        [one] in 1 trial
       *[other] in { $trials } trials
    }
imported = From other tools
imported-text = These count towards no level.
imported-partial = Stopped early
imported-old = With its old version

## Trials

trials = Trials
trial-place =
    { $case }, { $side ->
        [without-skill] without the skill
       *[with-skill] with the skill
    }, run { $run }
trial-passed = Passed
trial-failed = Failed
trial-not-judged = Not judged
trial-fired = Fired
trial-not-fired = Did not fire
trial-used-later = Used later
trial-stolen = Picked { $skill }
trial-seconds = { NUMBER($seconds, maximumFractionDigits: 1) } s
trial-reused = from an earlier run
trial-checks = Checks
trial-unscored = (not scored)
trial-prompt = Request
trial-steps = What the agent did
trial-answer = Answer
trial-decided = Skillmark ended the trial here, as its outcome was known.
trial-turn-limit = The agent ran out of turns.
trial-call-failed = Failed
trial-call-output = Output
trial-files = Files
trial-file =
    { $path } · { $size } · { $isNew ->
        [yes] new
       *[no] changed
    }
trial-not-text = It is not text.
trial-propose = Propose as a golden
text-show-all = Show all of it

## Drafting

draft-open = Draft with a model…
draft-title =
    { $count ->
        [one] Draft cases
       *[other] Draft cases for { $count } skills
    }
draft-what = What to draft
draft-both = Both
draft-text = A model reads the skill and proposes cases. Nothing is added until you accept it.
draft-only-missing = Only what is missing
draft-only-missing-text = Leaves out a kind of which a skill has enough for “Tested”.
draft-cost =
    { $calls ->
        [0] Nothing to draft
        [one] 1 model call, about a minute
       *[other] { $calls } model calls, about { $minutes } min
    }
draft-cost-text = A draft that cannot be used is asked for once more.
draft-start = Draft
draft-job = Drafting
draft-to-review = { $count } to review
proposals = Proposed
proposals-text = Drafted by { $models }. Untick any that do not fit.
proposals-outdated = SKILL.md has changed since.
proposals-accept = Accept { $count }
proposals-discard = Discard { $count }
proposal-task = Task
proposal-weak = Too easy
