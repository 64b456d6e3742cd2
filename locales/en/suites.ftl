## Reading a suite

feature-no-heading = A suite needs a “Feature:” line before its first scenario.
feature-second-heading = This is a second “Feature:”. A file holds one.
feature-late-background = “Background:” comes once, before the first scenario of its feature or rule.
feature-step-after-examples = This step comes after “Examples:”. Move it above, or open a new scenario.
feature-lone-docstring = This docstring has no step above it to belong to. A step takes one.
feature-lone-table = This table has no step or “Examples:” above it.
feature-open-docstring = This docstring is never closed with { $fence }.
feature-ragged-row = This row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, and the table’s first has { $wanted }. Write \| for a bar inside a cell.
node-no-suite = There is no .feature file beside { $path }.
node-damaged = This line has bytes that are not UTF-8.
node-wrong-value = “{ $key }” must be { $wanted }.
node-wants-text = text
node-wants-map = a mapping
node-wants-number = a number that is not negative
node-wants-share = a number from 0 to 1
node-wants-count = a whole number from 1 to { $most }
node-wants-layers = a list drawn from trigger, behavior and quality
rubric-missing = This scenario is tagged @rubric, and has no docstring with its dimensions.
rubric-not-yaml = The rubric is not valid YAML: { $cause }
rubric-wants-list = a list of dimensions, each with a name and a max
rubric-wants-points = a number above 0
rubric-repeats = The rubric names “{ $name }” twice.
case-not-yes-or-no = “{ $column }” must be yes or no, not “{ $value }”.
case-at-line = The scenario at line { $line }
case-no-name = It has no name.
case-shared-name = The scenario at line { $line } shares this name with another.
case-no-rows = The outline has no example rows.
case-no-situation = It has no Given or When.
case-no-then = It has no Then.
case-reserved = “{ $name }” cannot name a dimension: TOTAL, THRESHOLD, PASS and colons are reserved.

## Health

health-healthy = Healthy
health-degraded = Degraded
health-trending-down = Trending down
health-critical = Critical
health-no-data = No data
suite-note-unmeasured = { $count ->
        [one] 1 case was not measured, and is in no rate.
       *[other] { $count } cases were not measured, and are in no rate.
    }

## Planning a run

suite-none = It has no eval suite: no eval.md names one of its files as the subject.
suite-unknown-node = That eval suite does not measure this skill.
suite-read-only = Its repository belongs to an agent’s plugin cache, so no result can be written there. Run the suite in a clone of your own.
suite-nothing-to-run = No scenario of { $path } can be run.
suite-not-run = “{ $id }” is not measured. { $reason }
suite-skipped = { $count ->
        [one] 1 scenario is
       *[other] { $count } scenarios are
    } skipped, as eval.layers leaves the layer out.
suite-stray-lines = { $path } has text that is no step of a scenario, and is ignored: line { $lines }.
suite-out-of-reach = “{ $id }” cannot pass: its threshold is { $threshold }, and its maximum { $max }.
suite-left-out = The simulating side gets only the names of these files, which are hidden, too long or not text: { $files }.
suite-other-judge = eval.md asks for { $model } as the judge. This run uses another, and its result says which.
suite-subject-unread = The subject, { $path }, cannot be read: { $cause }
suite-subject-not-text = it is empty, or is not text
suite-subject-advice = Check “subject” in eval.md. It is a path from the repository’s root.
suite-node-moved = The run measured { $path }, and no such suite is there now.

## Running

suite-empty-simulation = The simulation was empty.
suite-no-decision = The simulation did not say whether it would invoke the subject.
suite-bad-grade = The judge’s grade cannot be used: { $cause }
suite-grade-incomplete = it does not answer each step and dimension exactly once
suite-grade-out-of-range = it gives “{ $name }” { $score }, which is not from 0 to { $max }
suite-no-valid-trial = No trial of it gave a usable answer and grade.
suite-recorded = Recorded a result of { $path }

## Results

suite-headline = { $passing } of { $scored } passed{ $unmeasured ->
        [0] {""}
       *[other] , { $unmeasured } not measured
    }
suite-outline-passed = The outline “{ $name }” passed: { $correct } of { $decisions } decisions were right, and it needs { $needed }%.
suite-outline-failed = The outline “{ $name }” failed: { $correct } of { $decisions } decisions were right, and it needs { $needed }%.
suite-run-before = The run before it passed { $rate }%.
suite-gate-unmeasured = Not every case was measured, so it is not fully passing.
suite-decision = { $invoke ->
        [yes] invoked
       *[no] not invoked
    }, expected { $expected }
suite-needs = needs { $threshold }
suite-broke-guard = broke a guard
suite-passed-runs = { $passed } of { $runs } runs
suite-mean-share = Rubrics reached { $share }% of their maximum, on average.
suite-judged-by = Judged by { $model }.
suite-column-case = Case
suite-column-layer = Layer
suite-column-score = Score
