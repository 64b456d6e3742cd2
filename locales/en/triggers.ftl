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
probe-other-files = the two sides made different files
probe-one-side = a side was not measured, so there is nothing to compare

draft-unusable = The model’s draft could not be used, in two tries: { $cause }
draft-unusable-advice = Try again, draft with a stronger model, or write the cases yourself.
draft-no-json = it has no JSON object, and starts “{ $start }”
draft-no-positives = it has no request that should trigger the skill under a clause that it names.
draft-no-negatives = it has no request that should not trigger the skill.
draft-no-tasks = it has no new task with a usable expectation.
