## git

git-missing = git is needed for this, and was not found.
git-missing-hint = Install git 2.31 or newer, and put it on the PATH.
git-failed = git failed: { $cause }
git-stopped = Stopped before git had finished.
git-no-repository = { $path } is not in a git repository that can be read. git says: { $cause }
git-no-ref = “{ $name }” names no commit in this repository.
git-no-ref-hint = Check the spelling, or fetch the branch. A remote’s branch is named as in origin/main.
git-no-merge-base = HEAD and { $name } have no commit in common.
git-no-merge-base-hint = Name the branch that this work started from.
git-shallow-hint = This clone is shallow. Run “git fetch --unshallow” and fetch the base branch, or set “fetch-depth: 0” on actions/checkout.
git-no-object = This clone lacks the earlier version of { $path }.
git-no-object-hint = Clone without --filter. Skillmark fetches nothing.

## The project file and the baseline

project-broken-hint = skillmark.json may have “format”, “rules”, “levels”, “signers” and “accepted”. `skillmark explain` lists the rules.
project-not-an-object = expected an object, not a list, at line 1
project-newer = format { $format } needs a newer Skillmark
project-outside = “{ $path }” leads out of the project
project-twice = “{ $key }” is set twice
project-unknown-rule = “{ $rule }” is no rule and no audit check
project-bad-setting = “{ $word }” is not off, info, warn or fail
project-bad-level = “{ $name }” is not none, skill, tested or superskill
project-only-facts = { $rule } only states facts, so it can be off or info
project-no-folder = A level is set for “{ $folder }”, which is not a folder here.
baseline-hint = A baseline is what `skillmark doctor --json` prints.
baseline-nameless = entry { $number } of “skills” has neither a path nor a name

## The ratchet

gate-elsewhere = { $path } is outside the repository { $root }. Check one repository at a time.
gate-edits-settings = This change edits { $file }. The version in { $base } applies until the change is merged.
gate-not-in-base = { $base } has no { $file }, so its keys are not trusted yet.
gate-base-broken = The base’s settings cannot be read, so the defaults apply. { $cause }
gate-dropped = The level dropped from { $from } to { $to }.
gate-beheaded = SKILL.md is gone, and the skill’s other files are still there.
gate-below-target = It is new here and its level is { $level }, where { $target } is required.
gate-hit = { $why } Found: “{ $text }”.
gate-unlisted-hits = Further hits, too many to list: { $count }.
gate-key = Its key is { $key }.

## Rules as a code host shows them

gate-rule-level-dropped-summary = A skill holds a lower level than before.
gate-rule-level-dropped-why = People rely on the level that a skill had.
gate-rule-below-target-summary = A new skill is below the level that its folder requires.
gate-rule-below-target-why = A skill that comes in below the target tends to stay there.
gate-rule-plugin-summary = A plugin is not fit to release.
gate-rule-plugin-why = People who install a plugin rely on its manifest, its version and its change log.
gate-rule-audit-why = Check { $id } of the audit ({ $title }) reads a skill’s files for what it costs, can do and risks.
gate-level-advice = Run `skillmark doctor` on the skill, and work through its to-do list.
gate-hit-advice = Change the text, or accept it with a reason: skillmark accept SKILL KEY --reason "…" --project .
gate-measure-advice = Change the skill, or set this check under “rules” in skillmark.json.

## The command line

cli-gate-untouched = The change touches no skill.
cli-gate-removed = Removed: { $name } ({ $path })
cli-gate-project = Settings: { $file }
cli-gate-worse = Worse than in { $base }:
cli-gate-no-worse = Nothing is worse than in { $base }.
cli-gate-target = target: { $level }
cli-gate-targets = { $short ->
        [0] All hold their target levels.
        [one] 1 does not hold its target level.
       *[other] { $short } do not hold their target levels.
    }
cli-gate-fix-hint = `skillmark doctor --fix` can mend { $count ->
        [one] 1 finding
       *[other] { $count } findings
    }.
cli-gate-fix-all-hint = `skillmark doctor --fix --all` can mend { $count ->
        [one] 1 finding
       *[other] { $count } findings
    }. Review what it changes.
