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
        [suite] Does the subject pass the scenarios of its .feature suite, as a separate judge scores them?
        [behaviour] Is the work on the scenarios in evals/cases.yaml good with the skill, and better than without? The grader cannot tell which is which.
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
