## evals/cases.yaml

behaviour-none = It has no capability scenario. Add one under “capability” in evals/cases.yaml, with a “scenario” and its “must_include” list.
behaviour-no-file = There is no { $file }.
behaviour-not-a-map = The file must be a mapping, with its scenarios under “capability”.
behaviour-not-a-list = { $key } is not a list.
behaviour-twice = { $key } is given twice, so the first list would be lost.
behaviour-too-few = { $key } has { $count }, and needs at least { $least }.
behaviour-no-text = This entry has no “scenario” text.
behaviour-placeholder = This scenario is still a template, and is left out.
behaviour-duplicate = This scenario repeats an earlier one, and is left out.
behaviour-no-checklist = This scenario has no “must_include”, so it is scored on quality alone.
behaviour-bad-graders = The number of graders is 1, or 3 for a majority.

## Trials and grades

behaviour-baseline-failed = The side without the skill failed: { $cause }
behaviour-baseline-cut = The side without the skill ran out of turns before it had an answer.
behaviour-trial-blocked = The run is blocked, and has no scores. { $cause }
behaviour-grade-invalid = The grade is invalid: { $cause }
reply-two-answers = The reply holds two different answers.
behaviour-grade-shape = It has no “mustInclude” list.
behaviour-grade-no-axis = It gives no number for { $axis }.
behaviour-grade-range = It gives { $value } for { $axis }, which is outside 0 to 10.
behaviour-grade-no-verdict = An item's “satisfied” is neither true nor false.

## The gate

behaviour-pass = Pass
behaviour-fail = Fail
behaviour-blocked = Blocked
behaviour-no-score = n/a
behaviour-headline = { $verdict }: score { $score }, lift { $lift }
behaviour-verdict = { $verdict }: absolute { $score } (bar { $scoreBar }), lift { $lift } (bar { $liftBar }), n = { $n }, { $dropped } dropped.
behaviour-verdict-blocked = Blocked: the run cannot be trusted, so its scores are withheld.
behaviour-reason-none = There is no capability scenario; at least 1 is needed.
behaviour-fix-none = Add a capability scenario to evals/cases.yaml.
behaviour-reason-dropped = { $dropped } of { $all } scenarios { $dropped ->
        [one] was
       *[other] were
    } dropped, which is more than half.
behaviour-reason-lost-runs = More than half of the runs gave no result.
behaviour-fix-dropped = Remove the cause of the errors, and run the dropped scenarios again.
behaviour-reason-absolute = The absolute score is { $score }, below { $bar }.
behaviour-fix-absolute = Improve the output: give the skill the method that the unmet items call for.
behaviour-reason-lift = The lift is { $lift }, below { $bar }.
behaviour-fix-lift = Add something that the bare agent lacks.
behaviour-reason-axes = The lift rests on quality axes that the baseline's grade leaves out.
behaviour-fix-axes = Grade the baseline again, on all four axes.
behaviour-fix-blocked = Run again with each agent in an empty folder, and keep every transcript.
behaviour-spread = { $low } to { $high }; lift { $least } to { $most }
behaviour-close = The runs or graders disagree across a bar, so the verdict could go either way. More repeats would settle it.
behaviour-invented = { $count ->
        [one] One quote of the grader's is not in the output, so its item counts as unmet.
       *[other] { $count } quotes of the grader's are not in the outputs, so their items count as unmet.
    }

## Results made elsewhere

behaviour-raw-shape = It is not a raw result: it has no “scenarios” list.
behaviour-raw-axes = In { $id }, these are missing or not numbers, and count as 0: { $axes }.
behaviour-raw-slot = “xIsTreatment” is neither true nor false.
behaviour-quotes-unchecked = Quotes were not checked: the file holds no outputs, so the grades are taken as given.
behaviour-checklist-unchecked = Items were not counted against evals/cases.yaml, as no skill was named.
behaviour-other-skill = The result is about { $named }, not { $skill }.
behaviour-no-skill-id = The result has no “skillId”, so its transcripts cannot be checked. Name the skill.
behaviour-one-skill = A raw result is about one skill, and { $count } were named.
behaviour-holdout-nothing = Nothing could be graded, so the edit is not shown to help.
behaviour-holdout-dropped = More than half of the scenarios were dropped.
behaviour-holdout-transfer = The skill helps on a scenario that it was not written for (lift { $lift }).
behaviour-holdout-regression = The skill does not help on a scenario that it was not written for (lift { $lift }).
behaviour-holdout-no-earlier = The version before the edit could not be graded, so the edit is not shown to be harmless.
behaviour-holdout-worse = On a new scenario the edited skill scores { $now }, and the version before it { $then }.

## Integrity

behaviour-integrity-unchecked = Integrity was not checked: no transcripts were given.
behaviour-integrity-clean = Integrity: no tool call of the baseline read the skill or its checklist, and neither side wrote to a protected path.
behaviour-integrity-blocked = Integrity could not be shown.
behaviour-violation = { $kind }: { $agent } reached { $path } in { $count ->
        [one] one tool call
       *[other] { $count } tool calls
    }.
behaviour-no-baseline = { $path } holds no transcript of a baseline (agent-*.jsonl).
behaviour-bad-line = line { $line } is not JSON.

## Scorecards

behaviour-scenario = Scenario
behaviour-treatment = Treatment
behaviour-baseline = Baseline
behaviour-delta = Delta
behaviour-score = Score
behaviour-axis = { $axis ->
        [completeness] Completeness
        [actionability] Actionability
        [correctness] Correctness
       *[grounding] Grounding
    }
behaviour-dropped = dropped: { $error }
behaviour-missed = { $id } missed: { $item }
behaviour-harden-hint = `skillmark harden { $path }` tries to mend it, on a copy.
behaviour-spread-of = Over its runs and graders, { $id } scored { $spread }.
behaviour-met = Met: “{ $quote }”
behaviour-unmet = Not met
behaviour-unmet-invented = Not met: “{ $quote }” is not in the output
behaviour-card-title = Behaviour scorecard: { $skill }
behaviour-card-must-fix = Must fix
behaviour-card-why = Why
behaviour-card-remedy = What to do
behaviour-card-output = { $side }: { $reason }
behaviour-card-holdout-title = Hold-out: { $skill }
behaviour-card-holdout = { $verdict ->
        [pass] Pass
       *[block] Block
    } ({ $kind ->
        [transfer] transfer
        [regression] regression
       *[indeterminate] indeterminate
    }). { $reason }
behaviour-card-fresh = The fresh scenario
behaviour-card-no-scenario = The result does not say what the scenario was.
behaviour-valid = evals/cases.yaml is valid.
behaviour-invalid = evals/cases.yaml is not valid.

## doctor --require-behaviour

behaviour-required-met = Behaviour is current. { $headline }
behaviour-required-none = Behaviour was never measured.
behaviour-required-outdated = The behaviour result is not current. { $reason }
behaviour-required-failed = The behaviour result is no pass. { $headline }
behaviour-required-broken = The behaviour result { $file } cannot be read. { $cause }
behaviour-required-short = { $short ->
        [0] Every skill has a passing, current behaviour result.
        [one] 1 skill lacks a passing, current behaviour result.
       *[other] { $short } skills lack a passing, current behaviour result.
    }
behaviour-required-hint = Measure it with `skillmark eval behaviour`, and mend a fail with `skillmark harden`.
gate-rule-behaviour-summary = A skill has no behaviour result that passes and is current.
gate-rule-behaviour-why = A well-made document may still not improve an agent’s work.
