## The report of a run

report-title = { $name }: { $kind ->
        [tasks] task evals
       *[other] { kind-of-run }
    }
report-started = Started
report-host = Host
report-model = Model
report-backend = Backend
report-measured = Trials measured
report-reused = From earlier runs
report-cost = Cost
report-of = { $part } of { $whole }
report-unfinished = This run lacks trials. Those count as neither passes nor failures.
report-no-summary = No rates: only a whole run has them.
report-note = Note: { $text }
report-footer = Made by Skillmark { $version }. A range in brackets is a 95% interval.

report-not-measured = not measured
report-rate = { $rate }% ({ $low }–{ $high }%)
report-passes = { $rate }, { $passes } of { $runs }{ $lost ->
        [0] {""}
       *[other] ; { $lost } not measured
    }
report-points = { $margin } points ({ $low } to { $high })
report-with = With the skill
report-without = Without it
report-margin = Margin
report-loaded = Loaded the skill
report-contracts = By contract
report-cases = By case
report-check = Check
report-all-checks = All checks

report-grade = Grade: { $grade }
report-neighbours = Among the user’s other skills
report-counted = Counted
report-no-tool = Positives answered with no tool at all: { $rate }
report-stolen-by = Picked in its place
report-query = Query
report-should-fire = Should fire
report-fired = Fired
report-used-later = Used later
report-yes = yes
report-no = no
report-probe = One run a side, so no verdict.

report-trials = Trials
report-trial = Trial
report-outcome = Outcome
report-reasons = Details
report-passed = passed
report-failed = failed
report-check-passed = ✓ “{ $check }” { $reason }
report-check-failed = ✗ “{ $check }” { $reason }
report-verdict = { $verdict ->
        [triggered] fired
        [not_triggered] did not fire
        [other_skill] picked another skill
       *[other] not judged
    }

report-unsaved = The report cannot be saved as { $path }: { $cause }

## Drafting in the window

draft-job-busy = Cases are being drafted already. Wait for that, or stop it.
