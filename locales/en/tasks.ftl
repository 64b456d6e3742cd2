## Tasks, gain and imported results

effect-not-measured = Not measured: no case has a valid run on both sides.
effect-never-fired = Never fired: no run was seen to load the skill, so this says nothing about its instructions. Check its description with `skillmark eval triggers`.
effect-helped = The skill helped.
effect-may-have-helped = The skill is ahead, by a margin that chance could give. More repeats would tell.
effect-fired-without-helping = The skill fired and did not help. Its instructions, or these cases, ask for nothing that the agent lacks.
effect-no-difference = The skill made no difference.
effect-behind = The agent did worse with the skill.

fixture-escapes = { $path } is not a path inside the workspace.
fixture-configures-agent = { $path } would change the agent's own settings.
fixture-links-out = it is a link to a file elsewhere
fixture-unreadable = { $path } cannot be read: { $cause }
glob-bad = “{ $glob }” is not a valid glob ({ $cause }).
glob-not-relative = it must be a relative path to files, with / between names
glob-braces = alternatives in braces are not supported
pattern-too-slow = The pattern “{ $pattern }” gave no answer in { $seconds } seconds.
pattern-too-slow-advice = Take out nested repeats, such as (a+)+.

tasks-none = There is no task eval or approved golden that can be run.
tasks-not-run = Case { $id } is not run: { $reason }
tasks-nothing-to-check = It has nothing to check on both sides.
tasks-unknown-check = Skillmark cannot run a check of type { $kind }.
tasks-needs-files = “{ $check }” needs files or tools, and { $host } has neither.
tasks-no-such-tool = { $host } shows no tool like { $tool }.
tasks-grader-lacks = A grader has no { $key }.
tasks-grader-setting = Skillmark cannot run a grader whose { $key } is { $value }.
tasks-scaffold = It needs its scaffold script, which Skillmark never runs.
tasks-unsupported = It needs { $key }, which trials do not support.
tasks-data-outside = Its data, { $path }, is not in a folder of its own inside the case.
tasks-golden-not-text = { $path } is not text.
tasks-like-golden = Has the facts and shape of the approved output
tasks-fixture-outside = Case { $id } runs without { $path }, which is outside the skill.
tasks-fixture-missing = Case { $id } runs without { $path }, which is missing.
tasks-fixture-withheld = Case { $id } runs without { $path }, which holds expected answers.
tasks-unknown-case = The run has no case { $id }.
tasks-start-again = Start a new run.
tasks-found-too-seldom = { $count ->
    [0] Not found.
    [one] Found only once.
   *[other] Found only { $count } times.
}
tasks-found-too-often = { $most ->
    [0] Found.
    [one] Found more than once.
   *[other] Found more than { $most } times.
}
tasks-not-both-called = One of the two was never called.
tasks-wrong-order = They were called in the other order.
tasks-grader-failed = The grader failed: { $cause }
tasks-grade-unreadable = The grader did not give one pass or fail for each expectation.
tasks-grade-unreadable-advice = Resume the run. If it happens again, grade with a stronger model.

gain-no-skill = It has no “skill” with the skill's name.
gain-no-tasks = It has no “tasks”.
gain-in-task = Task { $id }: { $cause }
gain-same-id = An earlier task has the same id.
gain-no-prompt = It has no “prompt”.
gain-bad-files = “files” must map each path to that file's text.
gain-no-contracts = It has no “contracts”, and the file has none for all tasks.
gain-not-a-list = “contracts” must be a list.
gain-no-desc = Contract { $position } has no “desc”.
gain-in-contract = “{ $desc }”: { $cause }
gain-same-desc = An earlier contract has the same desc.
gain-no-command = Its “cmd” is empty.
gain-already-met = The task's own files already meet it, before any work is done.
gain-only-guards = It has only guards, so an agent that does nothing would pass.
gain-no-workspace = The host left no workspace to check.
gain-none-added = No new file matches { $glob }.
gain-none-matches = No file matches { $glob }.
gain-file-exists = { $path } exists.
gain-not-in-file = { $path } has no match.
gain-command-slow = The command did not end in { $seconds } seconds.
gain-command-failed = The command failed. { $output }
gain-none = It has no contracts. Write them in evals/contracts.json.
gain-needs-files = Contracts are about files, and { $host } writes none.
gain-other-skill = These contracts are for the skill { $named }.
gain-invalid = Its contracts cannot be used.

import-no-hashes = { $tool } does not record which files it measured.
import-unknown-format = It is not a result of { $tool } in a known format.

propose-not-a-task = Only the work of a finished task trial can become a golden.
propose-no-answer = That trial ended with no answer.
gain-interrupted = The contracts were not checked to the end.

cli-paired-with = with
cli-paired-without = without
cli-paired-with-skill = With the skill
cli-paired-without-skill = Without it
cli-paired-margin = Margin
cli-paired-fired = Loaded it
cli-paired-rate = { $rate } ({ $low }–{ $high }%) of { $runs ->
    [one] 1 run
   *[other] { $runs } runs
}
cli-paired-points = { $margin } points ({ $low } to { $high })
cli-paired-lost = { $count } not measured
cli-paired-never-fired = { $id } (never fired)
cli-paired-failed = { $id } failed with the skill:
cli-tasks-score = { $id } scores { $with } by weight with the skill, and { $without } without.
cli-gain-valid = { $tasks ->
    [one] The contracts of its task are valid.
   *[other] The contracts of its { $tasks } tasks are valid.
}
cli-gain-not-tried = not tried
cli-gain-trying = Running: { $command }
cli-gain-commands-hint = If you trust these commands, add --allow-commands to try them on the untouched files.
cli-import-none = No results of `claude plugin eval` or skill-creator were found.
cli-import-rates = { $with } with the skill, { $without } without
cli-import-old = { $rate } with its old version
cli-import-partial = stopped early
