## Fixes

fix-rename = Rename { $file } to SKILL.md
fix-bom = Remove the byte-order mark
fix-utf16 = Save the file as UTF-8
fix-first-line = Remove the blank lines above the frontmatter
fix-quote = Put the value of { $key } in quotes
fix-uncut = Quote { $key }, so that it keeps the text from “#” on
fix-name = Set the name to { $name }, as the folder is called
fix-metadata = Make metadata text: { $keys }
fix-contents = Add a table of contents
fix-summary =
    { $count ->
        [one] { $first } ({ $name })
       *[other] Apply { $count } fixes to { $skills ->
            [one] { $name }
           *[other] { $skills } skills
        }
    }
fix-preview-outdated = The skill changed after this fix was previewed.
fix-preview-outdated-hint = Look at the fix again.
cli-fix-needs-review = needs review
cli-fix-none = Nothing to fix.
cli-fix-held-back =
    { $count ->
        [one] One more fix changes
       *[other] { $count } more fixes change
    } a value or a body. Add --all to include { $count ->
        [one] it
       *[other] them
    }.
cli-fix-done =
    Applied { $count ->
        [one] one fix
       *[other] { $count } fixes
    }. `skillmark undo` takes this back.
cli-ask-fix = Apply these fixes? [y/N]

## Editing files

edit-suite = An eval suite is not edited here.
edit-read-only-hint = Work in a copy of your own: `skillmark copy <skill>`.
edit-bad-path = “{ $path }” is not a path inside the skill.
edit-hidden-path = Skillmark and agents pass over “{ $path }”, as it is a tool’s own folder or file.
edit-approval = Only approving and revoking change { $path }.
edit-exists = { $path } exists already.
edit-is-main = { $path } is what makes this folder a skill.
edit-not-text = { $path } is not a text file.
edit-changed = { $path } changed while Skillmark was working on it.
edit-changed-hint = Nothing was written. Try again.
edit-would-lose = Line { $line } of { $path } has bytes that are not valid text, and saving would lose them.
edit-would-lose-hint = Replace each � on that line with the character that was meant.
edit-too-large = { $path } would be larger than the limit of { $limit } MiB.
edit-saved = Edit { $path } in { $name }
edit-added = Add { $path } to { $name }
edit-renamed = Rename { $from } to { $to } in { $name }
edit-deleted = Delete { $path } from { $name }

## Copies

home-of-agent = { $agent }, for all projects
home-of-project = { $agent }, in { $project }
home-unknown = { $path } is not one of your skill folders.
name-invalid = “{ $name }” cannot be a skill’s name.
name-invalid-hint = Use up to 64 lower-case letters, digits and single hyphens.
name-taken-hint = Choose another name or another folder.
copy-incomplete = { $path } cannot be copied: { $cause }
copy-summary = Copy { $name } to { $folder }
cli-copied = Copied to { $path }
cli-copy-left-out = { $path } is a link that leads out of the skill, and was not copied.

## Misses

miss-blank = Say what went wrong.
miss-unknown = { $skill } has no miss “{ $id }”.
miss-unknown-hint =
    { $count ->
        [0] It has no open miss.
       *[other] Its open misses: { $ids }.
    }
miss-eval-unknown = { $skill } has no eval or golden “{ $id }”.
miss-eval-unknown-hint =
    { $count ->
        [0] Add an eval that would have caught the miss, then name it here.
       *[other] It has: { $ids }.
    }
miss-logged = Log miss { $id } in { $name }
miss-closed = Close miss { $id } in { $name }
miss-imported =
    Import { $count ->
        [one] one miss
       *[other] { $count } misses
    } into { $name }
miss-log-started = Start a log of misses in { $name }
cli-miss-logged = Logged { $id }. Once an eval guards it: skillmark fix { $skill } { $id } --eval <id>
cli-miss-closed = { $id } is fixed, and guarded by { $eval }.
cli-miss-none = No misses are logged.
cli-miss-open = open
cli-miss-fixed = fixed
cli-miss-days-left =
    { $days ->
        [0] overdue
        [one] one day left
       *[other] { $days } days left
    }
cli-miss-imported =
    { $ledgers ->
        [0] No ledger was found.
       *[other] Imported { $count ->
            [one] one miss
           *[other] { $count } misses
        }.
    }
cli-miss-bad-lines =
    { $count ->
        [one] One line of the ledger is
       *[other] { $count } lines of the ledger are
    } not a run with an id.
cli-snippet =
    ## Skills

    - When you have done a job by hand that will come up again, offer to make a skill of it with
      `skillmark new <name>`. Never approve a golden yourself: ask me to.
    - When I correct something that a skill did, log it:
      `skillmark miss <skill> "<what happened>" --expected "<what should have happened>"`.
    - After mending a skill, add an eval that would have caught the miss, and close it:
      `skillmark fix <skill> <miss id> --eval <eval id>`.
    - Before you finish work on a skill, run `skillmark doctor <skill>` and deal with what it says.

## Levels that time lowers

ageing-miss = miss { $id } may stay open for { $limit } days
ageing-run = a run counts for { $limit } days
step-ageing =
    Drops to Tested { $days ->
        [one] within a day
       *[other] in { $days } days
    }: { $reason }
alert-aged-body = The time is up: { $reason }.
alert-aged = { $name } is no longer a superskill
alert-several-aged = { $count } skills are no longer superskills

## The generated page of rules

rules-intro =
    # Rules

    `skillmark explain --markdown` writes this page. [Levels](levels.md) says how the rules add up. An
    example is a `SKILL.md`, or several files, each under its `==> path <==`.
rules-columns = Rule | Level | At worst | What it checks
rules-has-fix = `doctor --fix` can [mend](authoring.md#fixes) some of these.
