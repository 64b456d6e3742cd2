# Trigger runs, the probe, and drafting.

trigger-grade-well = triggers well
trigger-grade-fair = triggers fair
trigger-grade-poorly = triggers poorly
trigger-grade-insufficient-data = insufficient data
trigger-grade-sets-disagree = sets disagree
trigger-grade-not-graded = not graded

trigger-flag-rarely-triggers = It rarely triggers. Say in the description when to use it, in the words that people type.
trigger-flag-over-triggers = It triggers on requests that are not its job. Narrow the description, or say what it is not for.
trigger-flag-borderline = Borderline: an interval crosses a line between two grades.
trigger-flag-sets-disagree = The sets disagree, so the result depends on how the requests were worded.
trigger-flag-one-set = One set of queries cannot show how much the result depends on their wording.
trigger-flag-no-tool = On half or more of the positives the agent used no tool at all. Suspect the model or the host before the description.
trigger-flag-language-gap = Recall differs between languages by more than chance explains.
trigger-flag-namesake = Another skill of the same name was loaded, so a hit may have been that one’s.
trigger-flag-weak-negatives = Some drafted negatives do not resemble the description. They are too easy, so false positives may be understated.
trigger-flag-few-positives = A set has fewer than 4 positives.
trigger-flag-short-draft = A drafted set has fewer queries than were asked for.

trigger-not-measured = not measured
trigger-headline = recall { $recall }, false positives { $fpr }: { $grade }
trigger-headline-reads = SKILL.md seen read, as a lower bound: positives { $recall }, negatives { $fpr }
trigger-unknown-query = The run has no query { $id }.
trigger-unknown-query-advice = Its archive was changed. Start a new run.

probe-same-files = both sides made files of the same names
probe-no-files = neither side made a file
probe-other-files = the two sides made different files
probe-one-side = a side was not measured, so there is nothing to compare

draft-unusable = The model’s draft could not be used, in two tries: { $cause }
draft-unusable-advice = Try again, draft with a stronger model, or write the cases yourself.
draft-no-json = it has no JSON object, and starts “{ $start }”
draft-no-positives = it has no request that should trigger the skill under a clause that it names.
draft-no-negatives = it has no request that should not trigger the skill.
draft-no-tasks = it has no new task with a usable expectation.

## Planning

trigger-manual-only = It is manual-only, so { $host } never picks it by itself.
trigger-waits-for-files = Its `paths` field hides it from { $host } until a matching file is touched, and a trigger trial has no files.
trigger-no-description = It has no description to write or ask queries about. Add one first.
trigger-no-queries = It has no trigger queries that count. Add some with `skillmark trigger add`, or pass `--queries drafted`.
trigger-host-cannot = { $host } has no skills to choose from, so it cannot run trigger trials. Name an agent with --host; this one can still draft, as --judge-host.
trigger-host-no-neighbours = { $host } cannot run among your other skills. Leave out --with-neighbours.
trigger-host-no-grade = { $host } does not show which skill it picks, so its runs have no grade. Leave out --min-grade.
trigger-bad-language = “{ $tag }” is not a language tag such as en, zh or pt-BR.
trigger-bad-file = Cannot take queries from { $path }: { $cause }
trigger-bad-file-hint = `skillmark eval queries SKILL --json` prints such a file.
trigger-file-of-other = they are for { $other }, not { $name }.
trigger-file-empty = it has a set with no query.
trigger-cache-advice = Check that the data folder can be written.
trigger-shard-undrafted = { $name } has no queries yet, and shards that each drafted their own could not be merged.
trigger-shard-undrafted-hint = Draft once with `skillmark eval queries SKILL --json > queries.json`, then give each shard `--queries-file queries.json`.
trigger-note-author = { $count ->
        [one] Asks the author’s one query.
       *[other] Asks the author’s { $count } queries.
    }
trigger-note-broken = { $file }, line { $line }, cannot be read: { $cause }
trigger-note-cached = { $sets ->
        [one] Asks a set that was drafted earlier.
       *[other] Asks { $sets } sets that were drafted earlier.
    }
trigger-note-drafting = { $sets ->
        [one] A set of queries is drafted for this run.
       *[other] { $sets } sets of queries are drafted for this run.
    } The estimate assumes three clauses; there may be up to six.
trigger-note-lower-bound = This host does not show which skill it picks. The rates are of SKILL.md being seen read, and are lower bounds.
trigger-sets-estimate = { $sets ->
        [one] Drafting one set takes one model call
       *[other] Drafting { $sets } sets takes { $sets } model calls
    }, or twice as many if replies cannot be used.
probe-host-cannot = A probe compares the files that an agent makes, and { $host } makes none. Name an agent with --host.
probe-runs-once = A probe runs once on each side. Leave out --repeat.

## The terminal's report

trigger-among-neighbours = Among your other skills
trigger-names-only = The host listed skills by name alone, so the description had no part in the choice.
trigger-column-interval = (95% interval)
trigger-column-recall = Recall, { $queries ->
        [one] 1 query
       *[other] { $queries } queries
    }
trigger-column-fpr = False positives, { $queries ->
        [one] 1 query
       *[other] { $queries } queries
    }
trigger-row-first = First move
trigger-row-any = First or later
trigger-row-read = Seen read, at least
trigger-row-no-tool = No tool at all
trigger-row-set = Set { $name }
trigger-row-clause = Clause: { $name }
trigger-row-language = Language: { $name ->
        [und] other
       *[known] { $name }
    }
trigger-spread = Spread of recall between the sets: { $points } points.
trigger-stolen = { $skill } was picked in its place { $trials ->
        [one] once
       *[other] { $trials } times
    }.
trigger-weak-positives = Should trigger, and mostly did not:
trigger-fired-negatives = Should not trigger, and did:
trigger-used-later = not its first move, but used later in { $runs }
trigger-more = and { $count } more
trigger-weak-count = { $weak } of { $total } negatives
trigger-to-grade = A grade needs { $count } more { $side ->
        [positive] positive
       *[negative] negative
    } { $count ->
        [one] query
       *[other] queries
    }, or more runs of each.
trigger-to-settle = At this rate, { $count } more { $side ->
        [positive] positive
       *[negative] negative
    } { $count ->
        [one] query
       *[other] queries
    } would settle the { $line } line.
trigger-on-the-line = { $side ->
        [positive] Recall
       *[negative] The false-positive rate
    } is so near the { $line } line that more queries are unlikely to settle it.

probe-with = With the skill
probe-without = Without it
probe-first-action = First action
probe-read-skill = Skill read
probe-seen = seen
probe-not-seen = not seen
probe-files = Files made
probe-answer = Answer
probe-none = none
probe-conclusion = One run a side, so no verdict: { $finding }.

## Proposals

draft-kind-tasks = task evals
draft-kind-triggers = trigger queries
draft-bad-count = Ask for 1 to { $limit } task evals.
draft-waiting = Drafted { $kind } are waiting already. Accept or discard them first.
draft-has-enough = It has enough { $kind }.
draft-estimate = Drafting for { $skills ->
        [one] one skill
       *[other] { $skills } skills
    } with { $host } ({ $backend }): { $calls ->
        [one] one model call
       *[other] { $calls } model calls
    }, about { $minutes } min. A reply that cannot be used is asked for once more.
draft-progress = { $done } of { $total } drafts done
draft-proposed = task evals proposed: { $tasks }, trigger queries: { $triggers }
draft-stopped-hint = What was drafted is kept. The same command drafts the rest.
draft-list-hint = `skillmark eval proposals` lists the drafted cases.
draft-start-hint = Nothing is waiting. `skillmark eval draft SKILL` drafts cases.
draft-accept-hint = A model wrote these. Read them, then run `skillmark eval accept SKILL NUMBER…` or `--all`.
draft-outdated = SKILL.md has changed since these were drafted.
draft-task = task
draft-weak = not a near-miss
draft-no-such-case = No drafted case with the number { $number } is waiting.
draft-none-waiting = No drafted case is waiting for this skill.
draft-not-accepted = Case { $number } was not added: { $cause }
draft-accepted = Added { $count ->
        [one] a drafted case
       *[other] { $count } drafted cases
    } to { $name }
draft-discarded = Discarded { $count ->
        [one] one drafted case
       *[other] { $count } drafted cases
    }.
