## Runs
run-bad-cost = Give an amount above 0, such as 2.50.

## Options

run-bad-shard = Give it as i/n with i from 1 to n, such as 2/4.
run-bad-repeat = The number of runs must be from 1 to { $most }.
run-bad-workers = The number of workers must be from 1 to { $most }.
run-bad-limit = A limit must be above 0.
run-no-cost = { $host } does not report what a call costs, so a limit on cost could not be kept.
run-no-cost-hint = Limit the number of trials instead, with --max-trials.
run-name-skills = Name the skills to run, or a folder that holds them.
run-suite = This is an eval suite, not a skill.
run-cannot-start = The run could not be started: { $cause }

## Hosts

run-no-host = No agent was found to run the trials.
run-no-host-hint = Install one, or say where it is with `skillmark eval hosts claude-code --program PATH`.
run-api-no-program = The api host has an endpoint and no program.
run-endpoint-for-api = Only the api host has an endpoint. For one run on another host, use --backend.
run-not-a-program = { $path } is not a file.
run-no-endpoint = No endpoint of its own. Set one with --endpoint, or OPENAI_BASE_URL is used.
run-program-set = { $path } (set by you)

## The estimate

run-skip-current = Its record is current.
run-skip-stale = It was measured, though its record is stale.
run-skip-never-measured = It was never measured, so it has no record to renew.
run-nothing-changed = No skill has changed.
run-estimate-skipped = { $name }: skipped. { $reason }
run-estimate-skill = { $name }: { $trials ->
        [one] 1 trial
       *[other] { $trials } trials
    }
run-estimate-forecast = { $name }: about { $trials } trials, drafted first
run-reused = { $count ->
        [one] 1 trial is reused from an earlier run
       *[other] { $count } trials are reused from earlier runs
    } with the same cases and conditions.
run-estimate-command = Runs on this computer: { $command }
run-estimate-agent = Agent: { $conditions }
run-estimate-judge = Drafting and grading: { $conditions }
run-estimate = Estimate: { $trials ->
        [one] 1 trial
       *[other] { $trials } trials
    }, { $calls ->
        [one] 1 model call
       *[other] { $calls } model calls
    }, about { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }.
run-will-be-cut = It stops at your limit of { $most }, and can be resumed from there.
run-ask = Start? [y/N]
run-declined = Nothing was run or spent.
run-declined-hint = Answer yes at a terminal, or pass --yes.
run-allow-commands = Let these commands run on this computer? [y/N]
run-commands-refused = The skill's commands were not allowed, so nothing was run or spent.
run-allow-commands-hint = Read them, then answer yes at a terminal or pass --allow-commands.
run-estimate-changed = The estimate has changed since you saw it, so nothing was started.

## While it runs

run-begun = { $name }: run { $run }
run-progress-drafting = drafting
run-progress-errors = { $count } failed: { $cause }
run-job-unknown = There is no such job.
run-job-running = That job is still running. Stop it first.

## Why it ended

run-interrupted = You stopped it. Finished trials are kept.
run-errors-in-a-row = Stopped after { $count } errors in a row. The last: { $cause }
run-trial-limit = Stopped at the limit of { $most ->
        [one] 1 trial
       *[other] { $most } trials
    }.
run-cost-limit = Stopped at the limit of ${ $most }.
run-cost-unknown = Stopped: the host did not say what a call cost, so the limit on cost could not be kept.
run-other-model = This run began with the model { $was }, and { $now } answered.
run-start-anew-hint = Restore the old conditions and resume, or start a new run.
run-crashed = Skillmark failed during a trial: { $cause }
run-crashed-hint = This is a bug in Skillmark. Finished trials are kept.
run-measured-nothing = No case was measured in full, so no record was written. { $cause }
run-lacks-trials = { $count ->
        [one] 1 trial has
       *[other] { $count } trials have
    } no result and cannot count. { $cause }
run-not-tried = They have not been run yet.
run-not-reached = It was not started, as the run before it stopped.
run-resume-hint = Go on with: skillmark resume { $run }
run-merge-hint = When every shard has finished, join them with `skillmark eval merge`.

## Records and archives

run-recorded = Record { $file } for { $skill }
run-kept-read-only = The skill is read-only, so its record is kept in the data folder.
run-kept-unwritable = The record is kept in the data folder, as the skill's folder could not take it. { $cause }
note-kept-record = This record is kept in the data folder, and does not travel with the skill.
run-unknown = There is no run { $run }.
run-unknown-hint = `skillmark eval runs` lists them.
run-no-trial = This run has no trial { $number }.
run-busy = Another process is working on the run in { $path }.
run-link = { $path } is a link, which an archive may not hold.
run-bad-design = The run in { $path } cannot be used: its design.json was changed, or another release wrote it.
run-imported = The run in { $path } was made by SkillGauntlet. Skillmark cannot add to it.
run-imported-hint = `skillmark eval runs SKILL` shows what it found.
run-imported-rates = recall { $recall }%, false positives { $fpr }%

## Resuming and merging

run-nothing-owed = Every trial of this run has a result. There is nothing to resume.
run-changed = The conditions have changed since this run began: { $what }.
run-other-skill = The run is of the skill { $skill }, and { $path } holds another.
run-skill-moved-hint = Say where the run's skill is with --skill.
run-unset = not set
run-differs-files = the skill's files differ
run-differs-cases = the cases differ
run-differs-prompts = Skillmark's own prompts differ
run-differs-design = the questions, options or number of shards differ
run-differs-host = the host was { $was } and is { $now }
run-differs-version = the host's version was { $was } and is { $now }
run-differs-model = the model was { $was } and is { $now }
run-differs-backend = the backend was { $was } and is { $now }
run-differs-listing = listing descriptions was { $was } and is { $now }
run-differs-repeat = the number of runs was { $was } and is { $now }
run-differs-explore = the exploring budget was { $was } and is { $now }
run-differs-judge = for grading, { $what }
merge-nothing = There are no shards to merge.
merge-none-under = There are no shards under { $path }.
merge-no-shard = The run in { $path } is not a shard.
merge-differs = { $first } and { $path } are not shards of one run: { $what }.
merge-twice = Shard { $shard } is there twice; the second is { $path }.
merge-missing = The run of { $skill } lacks { $count ->
        [one] shard
       *[other] shards
    } { $shards }.

## Reports

run-state-running = running
run-state-finished = finished
run-state-incomplete = incomplete
run-state-stopped = stopped
run-state-interrupted = interrupted
run-state-of-shard = shard { $shard }, { $state }
run-conditions = { $host }, model { $model }, backend { $backend }
run-usual-model = (the host's default)
run-dollars = ${ $amount }
run-counts = { $valid } of { $planned } trials measured{ $errors ->
        [0] {""}
        [one] , 1 error
       *[other] , { $errors } errors
    }
run-record-at = Record: { $path }
run-archive-at = Archive: { $path }
run-none-yet = There are no runs yet.
run-heading-trials = Trials
run-heading-transcript = Transcript
run-heading-file = { $path } ({ $size } bytes)
run-heading-judgement = Judgement
run-trial-with = { $case }, with the skill, run { $run }
run-trial-without = { $case }, without the skill, run { $run }
run-trial-reused = reused from { $run }
run-seconds = { $seconds } s
