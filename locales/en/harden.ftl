## The loop

harden-unreadable = The model's reply could not be read: { $cause }
harden-unmeasured = Too little could be measured to go on. { $cause }
harden-unmeasured-advice = Remove the cause, and start again.
harden-unnamed = { $rationale } (It named no capability and place for it, so the fault counts as the skill's.)
harden-judge-refused = The judge refused it: { $why }
harden-edit-empty = The edit changes nothing.
harden-edit-long = The edit is longer than { $most } bytes, which is more than a judge can be given.
harden-edit-path = { $path } may not be edited: only SKILL.md and prose under references/ may, inside the skill.
harden-edit-no-match = The text to replace occurs { $count } times in { $path }, not once.
harden-edit-frontmatter = The edit changes the frontmatter, whose effects the gate does not measure.
harden-edit-damaged = Line { $line } of { $path } has bytes that an edit would lose.
harden-edit-no-scenario = There is no scenario { $id }.
harden-holdout-unusable = No usable hold-out was written, so the edit could not be tried. { $cause }
harden-holdout-not-new = Its scenario is not new.
harden-holdout-checks = It has { $count } checks, not 3 to 6.
harden-holdout-tells = Its scenario spells out one of its own checks.
harden-advice-passed = The work is good, and better than without the skill.
harden-advice-deprecate = The bare agent does as well. Consider retiring the skill, or merging it into another.
harden-advice-substance = The skill helps, but the work falls short. Deepen its body and references.
harden-advice-mixed = The work falls short and the skill adds little. Rethink its scope and the scenario.

## Progress and outcome

harden-estimate = This is the most that { $rounds } rounds of fixes can take. A skill that passes at once takes { $least } calls. The work is done on a copy.
harden-may-be-cut = It may stop at your limit of { $most }, and a hardening cannot be resumed.
harden-step = { $round }: { $step ->
       *[evaluating] running the scenarios
        [diagnosing] finding the fault
        [fixing-cases] rewording a scenario
        [judging-cases] judging the new wording
        [fixing-skill] editing the skill
        [judging-diff] judging the edit
        [inventing-holdout] writing a new scenario
        [running-holdout] trying the edit on it
        [running-earlier] trying the earlier version on it
    }
harden-outcome = { $outcome ->
        [passed] Passes with the edit: score { $score }, lift { $lift }.
        [gave-up] Gave up. It still fails: score { $score }, lift { $lift }.
        [capability-out-of-reach] No wording can mend it: score { $score }, lift { $lift }.
        [stopped] Stopped before it had a verdict.
       *[interrupted] Interrupted before it had a verdict.
    }
harden-passed-as-it-is = Passes as it is: score { $score }, lift { $lift }.
harden-passed-by-chance = Failed and then passed with no edit: score { $score }, lift { $lift }. That is noise, so measure it with repeats.
harden-reworded = { $scores } A scenario was reworded, so the first score and the last are of different tests.
harden-round = Round { $round }
harden-last-check = Last check
harden-diagnosis = { $fault ->
       *[skill] The fault is the skill's.
        [eval] The fault is a scenario's.
        [capability] A capability is missing.
    } { $why }
harden-eval-fix = Edit of the scenarios: { $why }
harden-skill-fix = Edit of the skill: { $why }
harden-judge-agreed = The judge found it genuine: { $why }
harden-holdout = Hold-out, { $verdict ->
        [pass] edit kept
       *[block] edit dropped
    }: { $reason }
harden-against-earlier = { $now } with the edit, { $then } before it ({ $difference }).

## Deciding

harden-state-running = Running
harden-state-unchanged = Nothing to accept
harden-state-waiting = Waiting for you
harden-state-accepted = Accepted
harden-state-discarded = Discarded
harden-none = No skill has been hardened yet.
harden-never = { $skill } has never been hardened.
harden-unknown = There is no hardening { $id }.
harden-list-hint = `skillmark harden list` shows the hardenings.
harden-decide-hint = The skill is unchanged. Decide with `skillmark harden accept { $id }` or `skillmark harden discard { $id }`.
harden-ask-accept = Write this edit into the skill? [y/N]
harden-ask-commit = Write this edit and commit the skill's folder? A commit cannot be undone. [y/N]
harden-ask-discard = Discard this edit? [y/N]
harden-accepted = Hardened { $skill }
harden-run-note = This is the last evaluation of a hardening, whose edit was written for these scenarios.
harden-undo = `skillmark undo { $id }` puts the files back.
harden-is-running = That hardening is still running.
harden-is-unchanged = That hardening left no edit.
harden-is-waiting = That edit has not been accepted.
harden-is-accepted = That edit has been accepted already.
harden-is-discarded = That edit was discarded.
harden-moved-on = The skill has changed since it was measured: { $files }.
harden-moved-on-hint = Nothing was written. Put those files back, or harden the skill again.

## Committing

harden-not-committed = Not committed. { $why }
harden-needs-capability = It needs a capability, to be specified as new work: { $capability } (in: { $surface }).
harden-still-fails = The gate still fails.
harden-unfinished = The loop did not finish.
harden-nothing-changed = Nothing changed.
harden-commit-not-asked = No commit was asked for.
harden-is-committed = That edit is in commit { $commit } already.
harden-committed = Committed as { $commit }. A commit cannot be undone.
harden-commit-needs-pass-hint = Only a pass is committed. You can still accept the edit without --commit.
harden-commit-failed-hint = The edit is written, and nothing was staged. Try again with `skillmark harden accept { $id } --commit`.
harden-no-repository = { $path } is not in a git repository, so it cannot be committed.
harden-ignored = Git ignores { $path }, so it cannot be committed.
harden-commit-message =
    Harden { $skill }

    Its behaviour score went from { $was } to { $score }, with a lift of { $lift }, on { $host }.
