## A run's state

plan-no-run = No run is live in { $path }.
plan-no-run-hint = Start one with `skillmark plan init --topic TOPIC --channel deep`.
plan-already-live = The run "{ $topic }" is already live in { $path }.
plan-already-live-hint = End it with `skillmark plan close`, or pass --force, which archives it first.
plan-topic-unreadable = (unreadable)
plan-corrupt = { $path } cannot be read: { $cause }
plan-corrupt-hint = Repair the file, or put it in the archive with `skillmark plan close`.
plan-corrupt-not-object = it is not a JSON object
plan-corrupt-tasks = "tasks" is not a list
plan-corrupt-task = entry { $position } of "tasks" has no whole number as its "id"
plan-corrupt-bytes = line { $line } is not valid text
plan-locked = { $path } is still held after 10 seconds, by process { $holder }.
plan-locked-hint = Try again. If that process is not working on this run, delete the folder.
plan-not-a-worktree = { $path } is not a worktree of the run's repository.
plan-no-folder = { $path } is not a folder.
plan-task-unknown = The run has no task { $task }.
plan-task-unknown-hint = A new task needs --name.
plan-status-unknown = T{ $task } has a status that is not todo, active, review, done or blocked. Set one with `skillmark plan task { $task } --status`.
plan-archive-unknown = No closed run is called { $name }.
plan-archive-unknown-hint = `skillmark plan list` names them.
plan-tree-unknown = That folder is not part of an added project.
plan-outside = { $path } lies outside the project, so it is not opened here.

## Arguments

plan-value-flag = a value cannot start with --
plan-value-control = a value cannot hold a control character
plan-value-empty = it cannot be empty
plan-value-choice = it must be one of { $choices }
plan-value-id = a task's id is a whole number from 1
plan-preflight-empty = Give at least one answer: --review, --model, --effort or --workspace.

## Findings in a plan

plan-heading-no-colon = the heading "Task { $heading }" has no colon, so it opens no task
plan-heading-not-numbered = "{ $id }" is not a number, so this heading opens no task
plan-duplicate-task = task { $task } appears twice
plan-placeholder = task { $task } leaves something TBD
plan-deferral = task { $task } says "same as" another; its implementer sees only this task
plan-touch-unannotated = task { $task }: mark { $path } as (new), (edit) or (test)
plan-touch-trailing-text = task { $task }: text follows the annotation of { $path }; is a | missing?
plan-bad-encoding = some characters are not UTF-8, and would be lost; save the file as UTF-8
plan-unclosed-fence = this code fence never closes, so the rest of the file is ignored
plan-no-title = there is no "# Plan:" title
plan-no-ground-rules = there is no "## Ground Rules" section with a "- " entry
plan-no-tasks = there is no "### Task 1: name" heading
plan-out-of-sequence = task { $task } is in position { $position }; number tasks from 1 without gaps
plan-no-contract = task { $task } has no **Contract:** line
plan-no-touches = task { $task } has no **Touches:** line
plan-no-steps = task { $task } has no "- [ ]" step
plan-no-proof = task { $task }: { $unproven } of { $steps } steps give no proof after "->"
plan-downshifted-flip = task { $task } is the flip, so it cannot run on a cheaper model or low effort
plan-downshifted-review = task { $task } demands a review, so it cannot run on a cheaper model or low effort
plan-no-flip = no task has a **Flips:** line to switch the new behaviour on
plan-many-flips = only one task can be the flip, but **Flips:** is in tasks { $tasks }
plan-need-unmet = task { $task } needs { $symbol }, which no task offers
plan-need-later = task { $task } needs { $symbol }, which comes later, from task { $by }
plan-need-cycle =
    { $count ->
        [one] task { $tasks } needs what only it offers, so it can never start
       *[other] tasks { $tasks } wait for each other, so none can start
    }
plan-shared-path = tasks { $tasks } touch { $path }, so they cannot run together
plan-bad-effort = task { $task }: Effort can only be low, not "{ $word }"
plan-bad-builds = task { $task }: "{ $word }" in Builds is not a decision such as D1
plan-no-builds = task { $task } has no **Builds:** line
plan-spec-missing = the spec { $path } cannot be read: { $cause }
plan-spec-no-decisions = the spec { $path } has no decision heading such as "### D1."
plan-unknown-decision = task { $task } builds { $decision }, which is not in the spec
plan-decision-unbuilt = no task builds { $decision }
plan-summary-tasks =
    { $file }: { $count ->
        [one] 1 task
       *[other] { $count } tasks
    }
plan-summary-flip = flip at task { $task }
plan-summary-tiers = tiers { $tiers }
plan-summary-errors =
    { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
plan-summary-warnings =
    { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
plan-summary-no-errors = no errors
plan-finding-error = error
plan-finding-warn = warn
plan-finding = { $message } (line { $line })

## Import

plan-rejected = Nothing was imported. { $summary }. First: { $first }
plan-rejected-hint = `skillmark plan validate` lists every error. --force imports the tasks in spite of them.
plan-rejected-empty = Nothing was imported: { $file } has no tasks.
plan-imported =
    imported { $count ->
        [one] 1 task
       *[other] { $count } tasks
    } from { $file }
plan-would-import = would have { $imported }
plan-orphan = T{ $task } { $name } ({ $status }) is an orphan: it is in the run, but no longer in the plan.
plan-orphan-hint = Import again with --prune to remove such tasks.
plan-pruned = removed T{ $task } { $name } ({ $status }), which is no longer in the plan
plan-renamed = T{ $task } is { $status } and was renamed from "{ $from }" to "{ $to }".
plan-renamed-hint = If that is other work now, reset it with `skillmark plan task ID --status todo --no-reviewed`.

## show, list and ready

plan-show-heading = sluice { $channel } · { $topic } · { $done }/{ $total } done
plan-show-plan = plan
plan-show-record = record
plan-show-unreviewed = unreviewed
plan-show-debt = { $count } done and owed a review: { $tasks }
plan-show-preflight = pre-flight
plan-show-paused = paused
plan-show-final = final
plan-not-recorded = not recorded
plan-list-none = No runs.
plan-list-live = live
plan-ready-no-graph = This run has no contract graph: no task has needs or touches.
plan-ready-no-graph-hint = Import the plan again with `skillmark plan import PLAN`.
plan-ready-paused = The run is paused: { $reason }
plan-ready-count = { $count } ready now
plan-ready-parallel = { $count } ready now · a worktree each
plan-ready-serial = { $count } ready now · serial, one at a time in one workspace
plan-ready-clash = T{ $one } and T{ $other } share { $paths }
plan-ready-flight-clash = T{ $one } shares { $paths } with T{ $other }, which is { $status }
plan-ready-wave = clash-free wave: { $tasks }
plan-ready-wave-empty = clash-free wave: none
plan-ready-wave-flip = clash-free wave: none while the flip is in flight
plan-ready-waiting = { $count } waiting on a contract
plan-ready-needs = needs { $symbols }
plan-ready-supplier = { $symbol } comes from { $tasks }
plan-ready-no-supplier = no task offers { $symbol }
plan-ready-flip = the flip runs alone
plan-ready-flip-needs = still needs { $symbols }
plan-ready-flip-met = its needs are met
plan-ready-flip-free = its needs are met, and nothing is in flight

## The ledger

plan-ledger-elapsed = elapsed
plan-ledger-tool-calls = tool calls
plan-ledger-tokens = tokens
plan-ledger-token-kinds = { $total } ({ $input } in, { $output } out, { $read } cache read, { $written } cache written)
plan-ledger-who = agent
plan-ledger-share = share
plan-ledger-main = main conversation
plan-ledger-no-transcript = No Claude Code transcript covers this run.
plan-ledger-not-a-transcript = { $path } holds no Claude Code conversation. A transcript has one JSON object on each line.
plan-ledger-no-start = The run has no start time, so no transcript can be matched to it.
plan-ledger-reading-off = Reading transcripts is turned off in Settings.
plan-ledger-partial = Some agents' figures are not recorded, so the totals leave them out.

## Notifications and the tray

plan-alert-blocked =
    { $count ->
        [one] A task is blocked in { $topic }
       *[other] { $count } tasks are blocked in { $topic }
    }
plan-alert-task = T{ $task } { $name }
plan-alert-finished = { $topic } is finished
plan-alert-finished-body =
    { $total }/{ $total } done in { $project }.{ $debt ->
        [0] {""}
        [one] {" "}1 task is unreviewed.
       *[other] {" "}{ $debt } tasks are unreviewed.
    }
plan-tray =
    { $done }/{ $total } done{ $blocked ->
        [0] {""}
       *[other] , { $blocked } blocked
    }: { $topic }
plan-tray-unreadable = Unreadable run in { $project }

## A task's diff

plan-diff-no-range = Task { $task } needs both a base and a commit to have a diff.
plan-diff-left-out = { $count } more changed files are not shown.
plan-diff-no-repository = { $path } is not in a git repository.
plan-diff-unknown-revision = The repository has no commit called { $revision }.

## Claude Code's status line

plan-status-line-add = Show plan progress in Claude Code's status line
plan-status-line-remove = Take plan progress out of Claude Code's status line
plan-status-line-kept = Your status line keeps running, and the plan shows below it.
plan-status-line-overridden = { $project } has a status line of its own, which wins there. Add the plan to it with `skillmark plan statusline --project`.
plan-status-line-foreign = The status line in { $path } is not a command, so nothing can be added beside it.
plan-status-line-no-home = Claude Code's folder cannot be found, as there is no home folder.
plan-status-line-unchanged = The status line is as asked already.
plan-status-line-ask = Change it? [y/N]
