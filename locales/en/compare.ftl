
## On paper

compare-level = Level: { $was } → { $now }
compare-level-same = Level: { $level }, as before
compare-tokens = Tokens when loaded: { $was } → { $now } ({ $change })
compare-tokens-same = Tokens when loaded: { $now }, as before
compare-risk-new = New risk: { $label } ({ $file }:{ $line })
compare-risk-gone = Risk gone: { $label } ({ $file }:{ $line })
compare-finding-new = New finding: { $message } ({ $rule })
compare-finding-fixed = Finding gone: { $message } ({ $rule })
compare-capabilities-new = Adds { $list }
compare-capabilities-gone = Drops { $list }
compare-evidence-differs = Evidence that differs too: { $list }

## Versions

compare-working = working copy
compare-kept = a kept version
compare-run = { kind-of-run } run { $run }
compare-as-compared = { $version }, as compared
compare-bad-version = “{ $text }” names no version.
compare-lacks = { $version } does not have { $file }.
compare-in-lfs = { $version } keeps { $file } in Git LFS, and the working copy has another version of it.
compare-in-lfs-hint = Check that commit out in another folder, with `git worktree add`, and name the skill there.
compare-before-hint = Name another version with --before: a git ref, a path or a run.
compare-before-run-hint = Name another version with --before: a git ref, a path, or a run such as { $run }.
compare-run-kept-none = The run { $run } kept no copy of the files that it measured.
compare-run-of-other = The run { $run } measured { $name }, which is not this subject.
compare-not-kept = That version is no longer kept on this computer. { $cause }
compare-same-files = Both versions have the same files.
compare-not-keeping = The measured files were not kept for later comparisons. { $cause }

## Planning

compare-versions = Before: { $before }. After: { $after }.
compare-only-noise = Both versions have the same files, so any difference is noise.
compare-unknown-kind = Runs of the kind “{ $kind }” cannot be compared. These can: { $kinds }.
compare-kind-lacking = It has no cases of the kind “{ $kind }”.
compare-kind-left-out = The kind “{ $kind }” is left out. { $reason }
compare-kind-hint = To compare without these cases, name the other kinds with --kind.
compare-needs-queries = It has no trigger queries yet. Write some, or run its triggers once to have them drafted.
compare-no-cases = There is no case to run on both versions.
compare-no-cases-hint = Add an eval, a golden or a trigger query. The static difference (--static) needs none.
compare-record-working = Only the working copy’s scores can be kept as its results.
compare-go-on = Start the same comparison again, and only the missing trials will run.
compare-not-recorded = No result was recorded, as trials are missing.

## Stored runs and comparisons

compare-runs-differ = These runs cannot be compared: { $what }.
compare-runs-differ-hint = Give the earlier run as --before, and its version will be run again beside the other.
compare-runs-also-differ = The runs differ in more than the skill: { $what }.
compare-differs-kind = the kind was { $was } and is { $now }
compare-differs-judge = the judge was { $was } and is { $now }
compare-unknown = There is no comparison “{ $id }”.
compare-unknown-hint = `skillmark compare <skill> --list` shows a skill’s comparisons.
compare-unfinished = The comparison { $id } is still running, or was killed.
compare-cases-changed = The cases have changed since this comparison.
compare-no-case = The comparison has no case “{ $case }”.
compare-no-case-hint = It has: { $cases }

## Cases

compare-case-edited = The case was edited between the runs.
compare-not-reached = The run ended before it got to this case.
compare-case-lone = Only one of the runs has this case.
compare-now-failing = Now failing
compare-regressed = Regressed
compare-now-passing = Now passing
compare-mixed = Now passing, with a fall
compare-better = Improved
compare-unchanged = Unchanged
compare-unmeasured = Not measured
compare-within-noise = { $change } (within noise)
compare-arrow = { $was } → { $now }
compare-dimension = { $name } { $was } → { $now }
compare-runs-passed = runs passed { $was } → { $now }
compare-expected = expected: { $decision }
compare-used = used
compare-not-used = not used
compare-pass = pass
compare-fail = fail
compare-never-loaded = The agent did not load the skill.
compare-other-skill = The agent chose { $name }.
compare-used-later = The agent came to the skill later.
compare-not-met = Not met: { $what }
compare-what-worked = Worked: { $text }
compare-what-failed = Failed: { $text }

## The verdict

compare-title-regressed =
    { $count ->
        [one] One case regressed
       *[other] { $count } cases regressed
    }
compare-title-incomplete =
    { $count ->
        [one] One case was not measured
       *[other] { $count } cases were not measured
    }
compare-title-not-measured = Nothing was measured
compare-title-safe = More cases pass, and none regressed
compare-title-no-change = None regressed, and as many cases pass
compare-nothing-measured = No case has a result on both versions.
compare-passing = Passing went from { $was } of { $total } to { $now } of { $total } ({ $points } points).
compare-passing-same = Passing stayed at { $now } of { $total }.
compare-loss-fails = “{ $case }” now fails.
compare-loss = “{ $case }” fell on { $names }.
compare-loss-total = “{ $case }” has a lower total.
compare-more-regressions = { $count } more regressed.
compare-improved =
    { $count ->
        [one] One case scores higher.
       *[other] { $count } cases score higher.
    }
compare-all-noise = That is within noise: more repeats would tell.
compare-one-run = One run a side cannot tell a change from noise.
compare-safe-to-commit = It is safe to commit.
compare-do-not-commit = Better not commit this as it is.

## Reports

compare-heading = { $name }: { $before } → { $after }
compare-conditions = { $host }, with { $model } on both sides. Scoring model: { $judge }.
compare-what-changed = What changed
compare-what-it-did = What it did
compare-dimensions = Dimensions, as a share of the maximum
compare-tally = { $share } ({ $percent })
compare-tallies = Passing: { $was } → { $now }, net { $net }
compare-counts = Cases: { $list }
compare-count =
    { $count } { $change ->
        [now-failing] now failing
        [regressed] regressed
        [now-passing] now passing
        [improved] improved
        [unchanged] unchanged
       *[unmeasured] not measured
    }
compare-no-lines = It is not text, or only its mode differs.
compare-column-case = Case
compare-column-kind = Kind
compare-column-scores = Before → after
compare-column-where = Where
compare-column-change = Change
compare-column-dimension = Dimension
compare-column-cases = Cases
compare-group-regressed = Regressed
compare-group-improved = Improved
compare-side-before = Before
compare-side-after = After
compare-versions-heading = Versions
compare-earlier-heading = Comparisons
compare-case-hint = `skillmark compare --show { $id } --case NAME` shows a case’s outputs and the judge’s reasons.
compare-noise-ignored = Every regression is within noise, so --ignore-noise lets it through.
compare-too-many = Give a skill and at most one more path, or with --node two paths.
compare-twice = The later version is named twice.
picker-version = Choose a version to compare with

## Reverting

revert-summary = Revert { $name } to { $version }
revert-moved-on = The files have changed since the preview.
revert-nothing = Nothing differs from that version.
revert-ask = Revert these files? [y/N]
revert-needs-force = Reverting discards your edits, which --yes alone never does.
revert-needs-force-hint = Pass --force. `skillmark undo` brings your edits back.
revert-done = Reverted. `skillmark undo { $id }` brings your edits back.
