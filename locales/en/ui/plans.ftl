plans = Plans
plans-none = No agent is working through a plan
plans-none-text = When an agent runs “skillmark plan” in a project that you added, its progress shows here as it happens. The plan-and-dispatch skill in the Catalog teaches it how.
plans-live = Live runs
plans-unreadable = Unreadable
plans-not-recorded = not recorded

## The summary

plans-summary = Progress
plans-started = started { $time }
plans-updated = last change { $time }
plans-closed = Closed
plans-paused = Paused: { $reason }
plans-done = { $done }/{ $total } done
plans-blocked = { $blocked } blocked
plans-debt = { $unreviewed } unreviewed
plans-final-review = Final review done
plans-preflight = Pre-flight answers
plans-preflight-review = Review
plans-preflight-workspace = Workspace
plans-model = Model
plans-effort = Effort
plans-record = Record

plans-views = View
plans-view-board = Board
plans-view-graph = Graph
plans-view-plan = Plan
plans-findings =
    { $findings ->
        [one] (1 finding)
       *[other] ({ $findings } findings)
    }
plans-view-ledger = Ledger
plans-view-closed = Closed runs

## Tasks

plans-status-todo = To do
plans-status-active = Active
plans-status-review = In review
plans-status-blocked = Blocked
plans-status-done = Done
plans-status-unknown = Unknown
plans-no-tasks = This run has no tasks yet. They appear when the agent imports its plan.
plans-no-graph = No task has needs or paths, so their order is unknown
plans-wave = Next wave: { $tasks }
plans-wave-serial =
    Next wave: { $tasks }{ $count ->
        [one] {""}
       *[other] , one at a time
    }
plans-wave-flip = Next: the flip, { $tasks }, alone
plans-wave-flip-in-flight = Nothing starts while the flip is in flight
plans-wave-none = Nothing can start yet
plans-next = Next
plans-flip = Flip
plans-flip-text = The one task that switches the new behaviour on. It runs alone.
plans-unreviewed = Unreviewed
plans-waits = Why tasks wait
plans-wait-needs = Needs { $symbols } from { $tasks }
plans-wait-unoffered = Needs { $symbols }, which no task offers
plans-wait-alone = Runs alone, once nothing else is ready or in flight
plans-wait-flip = Waits for the flip, which runs alone
plans-wait-in-flight = Shares { $paths } with { $task }, which is in flight
plans-wait-in-wave = Shares { $paths } with { $task }, which goes first
plans-graph-key = An arrow leads to a task that needs something. It is solid once that is supplied. Arrows that others imply are left out.
plans-graph-loose = Not linked to other tasks
plans-graph-large = A graph is drawn for up to { $most } tasks.

plans-task-status = Status
plans-reviewed = Reviewed
plans-reviewed-text = A finished task of tier 1 or more counts as unreviewed until this is on.
plans-task-waits = Waiting
plans-task-needs = Needs
plans-need-from = { $symbol } (from { $tasks })
plans-task-offers = Offers
plans-task-touches = Touches
plans-task-tier = Tier
plans-tier =
    { $tier }: { $tier ->
        [0] new code with tests, which nothing builds on
        [1] changes existing code, or others build on it
        [2] has no test
       *[other] the flip, or a review is demanded
    }
plans-task-base = Base
plans-task-commit = Commit
plans-diff =
    { $count ->
        [0] No file changed
        [one] 1 file changed
       *[other] { $count } files changed
    }
plans-diff-left-out = { $count } more are not shown.
plans-diff-later = Its changes show here once it has a base and a commit.

## The plan

plans-no-plan = This run names no plan file.
plans-error = Error
plans-warning = Warning
plans-line = Line { $line }

## The ledger

plans-elapsed = Elapsed
plans-tool-calls = Tool calls
plans-tokens = Tokens
plans-agent = Agent
plans-share = Share of tokens
plans-main = Main conversation
plans-token-kinds = From Claude Code’s transcripts. Tokens: { $input } in, { $output } out, { $cache_read } read from the cache and { $cache_written } written to it.
plans-seconds = { $seconds } s
plans-minutes = { $minutes } min { $seconds } s
plans-hours = { $hours } h { $minutes } min

## The status line

plans-status-line-open = Status line…
plans-status-line-title = Show progress in Claude Code
plans-status-line-text = While a run is live, three rows under Claude Code’s prompt show how far it is. Only this setting changes, and History can take it back.
plans-status-line-there = Claude Code’s status line shows plan progress already.
plans-status-line-add = Add to the status line
