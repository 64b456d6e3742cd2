## Installing

install-summary = Install { $names }
install-some-of =
    { $more ->
        [0] { $named }
       *[other] { $named } and { $more } more
    }
install-nothing-to-do = Everything is in place already.
install-moved-on = Something changed after the preview was made, so nothing was done. Look at it again.
install-no-user-folder = { $agent } has no folder of skills outside a project.
install-no-project-folder = { $agent } has no folder of skills in a project.
install-project-is-home = { $path } is your home folder, not a project.
install-project-is-home-hint = Leave out --project to install for every project.
install-name-for-many = That source has { $n } skills, and one name cannot serve them all.
install-name-for-many-hint = Choose one with --skill.
install-file-missing = The skill.json of { $name } names { $file }, which the skill does not have.
install-agent-unsupported = The catalog does not offer { $name } for { $agent }, so that agent is left out.
install-no-agent-supported = Nothing is offered for those agents.
install-other-version = Another version of { $name } is installed, and stays. `skillmark update { $name }` shows what the source has changed.
install-renamed = The name { $name } is in use, so that skill is installed as { $other }.
install-source-only-here = The lock will name { $source }, which other computers do not have.
install-also-for-user = You also have a skill called { $name } at { $path }. Some agents load only one of the two.
install-will-not-load = { $agent } will not load { $name }. { $reason }
install-clash = The name { $name } is in use: see { $path }. Nothing was changed.
install-clash-hint = Pass --rename to install it as { $other }, or --as NAME to choose a name.
install-clash-adopt-hint = { $hint } If it is the same skill, `skillmark adopt { $name } --from { $source }` takes it over.
install-fails-audit = The audit of { $names } fails. Nothing was changed.
install-fails-audit-hint = Read the findings. If you trust it all the same, pass --despite-audit; --yes is not enough.
install-force-hint = Pass --force to go ahead. The files are backed up, and `skillmark undo` brings them back.

## Records and locks

install-record-broken-hint = It is left as it is. Mend it, or delete it to make Skillmark forget that it installed the skill.
install-lock-broken-hint = It is left as it is. Mend it, or take it from your version control again.
install-stray-path = { $path } cannot be used: it names “{ $stray }”, which is outside its folder.
install-not-recorded = Skillmark has no record of installing { $name }.
install-no-such-name-hint = `skillmark update --check --offline` lists what it has installed.
install-only-locked-hint = The project’s lock names it. Run `skillmark install --locked --project { $project }` first.
install-elsewhere-hint = It is installed in a project. Pass --project { $project }.
install-for-user-hint = It is installed for every project. Leave out --project.
install-in-two-scopes = { $name } is installed in { $project } and outside it.
install-in-two-scopes-hint = Name the project with --project, or run the command outside it.
install-no-lock-hint = `skillmark install SOURCE --project DIR` makes it.
install-lock-no-agents = The lock names no agent for { $name }.
install-lock-skill-gone = The lock names { $name }, which { $source } does not have.
install-lock-mismatch = { $name } in { $source } does not match the lock: { $file } differs. Nothing was changed.
install-lock-mismatch-hint = Either the source or the lock has been changed. Install the skill without --locked to look at it and lock it anew.
install-lock-in-the-way = { $path } is not the skill that { $lock } describes. Nothing was changed.
install-lock-in-the-way-hint = Move it away, then try again.
install-differs-from-lock = The project does not match its lock: { $files }. Nothing was changed.
install-not-in-lock = { $name } is installed here and is no longer in the lock. `skillmark remove { $name }` takes it away.

## A catalog's extras

install-the-server = the MCP server { $name } in { $path }
install-the-hook = the session hook in { $path }
install-the-block = the skill’s block in { $path }
install-extra-edited = You have changed { $what }, so it stays as it is.
install-extra-taken = You already have { $what }, and it differs from the catalog’s. Yours stays.
install-destination-outside = The catalog wants to write { $path }, which is outside the folders that it may use. That is left out.
install-destination-shared = The catalog wants to write the whole of { $path }, which other programs use too. That is left out.
install-server-unsupported = The MCP server { $name } is not set up for { $agent }. Add it there yourself if the skill needs it.
install-hook-script-unsupported = The catalog’s hook script { $script } is not set up.
install-script-missing = The catalog’s script { $script } is not in the skill’s bundle, so it cannot be run.
install-script-changed = It is no longer the script that was shown.
install-script-cannot-start = bash could not be started: { $cause }
install-script-timed-out = It was stopped after { $minutes } minutes.

## Removing

remove-summary = Remove { $names }
remove-summary-agents = Remove { $names } from { $agents }
remove-nothing-to-do = Skillmark has installed nothing there, so nothing is removed.
remove-has-edits = You have changed { $files }. Nothing was removed.
remove-by-path-hint = To delete it all the same, name its folder: `skillmark remove --path { $path }`.
remove-no-room = The other agents would need the skill at { $path }, and something else is there.
remove-not-for-agent = { $name } was installed for { $agents }, not for { $asked }.
remove-disable-hint = If that agent loads it from another’s folder, `skillmark disable` turns it off there.
remove-still-read = { $agent } also reads { $path }, which another agent needs. `skillmark disable` can turn it off there.
remove-not-ours-to-remove = { $path } belongs to a plugin, an agent or an administrator. Remove it where it was added.
remove-holds-too-much = { $path } holds your home folder or Skillmark’s data, so it is not removed.
remove-is-recorded = Skillmark installed { $path }.
remove-is-recorded-hint = `skillmark remove { $name }` takes it away with all that belongs to it.

## More agents, and drifted copies

share-summary = Give { $names } to more agents
share-must-copy = A link to { $path } would not last, so the skill is copied.
share-clash-hint = If that is a copy of this skill, `skillmark reconcile` makes the two the same.
reconcile-summary = Make the copies of { $name } match { $path }
reconcile-nothing-to-do = No copy differs.
reconcile-has-edits = That would replace what was written in { $paths }. Nothing was changed.

## The command line

install-cli-ask = Go ahead? [y/N]
install-cli-ask-audit = The audit fails. Take it all the same? [y/N]
install-cli-ask-edits = Your changes would be lost, though `skillmark undo` can bring them back. Go on? [y/N]
install-cli-ask-scripts = Run the script too? What it does cannot be undone. [y/N]
install-cli-ask-rename = Install it under the name offered? [y/N]
install-cli-ask-activation = Announce { $names } at the start of every Claude Code session? { $default ->
        [global] { "[Y/n]" }
       *[session] { "[y/N]" }
    }
install-cli-files =
    { $n ->
        [one] 1 file
       *[other] { $n } files
    }
install-cli-present = installed already
install-cli-copy = copy
install-cli-link = link
install-cli-file = file
install-cli-server = MCP server
install-cli-hook = hook
install-cli-block = block
install-cli-fail = fail
install-cli-warn = warn
install-cli-more-risks = { $n } more: `skillmark audit` takes the same source, and shows them all.
install-cli-clash = name in use
install-cli-clash-offer = free: { $name }
install-cli-edited = your changes
install-cli-left = stays
install-cli-script = Script { $path }, run in { $folder }:
install-cli-script-skipped = { $path } was not run. Pass --run-scripts to run it.
install-cli-script-ran = Ran { $path }. Undo does not take back what it did.
install-cli-script-failed = { $path } failed.
install-cli-done = Done: { $summary }
install-cli-dry-run = Nothing was changed: this was a dry run.
install-cli-unrecorded = not installed by Skillmark
install-cli-kept = Keeping the version in { $path }
install-cli-replacing = In { $path }:
install-cli-blocked = { $path } is left as it is. { $reason }
install-cli-clash-line = The name { $name } is in use: see { $path }. { $other } is free.
