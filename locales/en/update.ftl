## Staging a new version

update-change-of-kind = The new version turns { $path } from a file into a folder, or from a folder into a file, and an update cannot do that in one step.
update-change-of-kind-hint = Move it out of the skill, then update again.
update-extras-declined = It was installed without its catalog’s extras, so the update adds none.
update-extra-set = Sets { $what } to { $value }
update-extra-written = Writes { $what }
update-extra-removed = Removes { $what }

## Checking

update-step = { $source } has a new version.
update-step-version = { $source } has a new version: { $version }.
update-status = Update available
update-cause = Updates
update-gone = { $source } no longer has { $name }. Your copy is untouched.
update-gone-hint = Pin it to keep it without this notice, or remove it.
update-all-gone = { $path } is gone, or is no longer the folder that was installed.
update-all-gone-hint = Install the skill again, or remove it to forget it.
update-no-source = { $name } was not installed from a source, so there is nothing to update it from.
update-no-source-hint = If it is a copy of a source’s skill, run `skillmark adopt { $name } --from SOURCE`.
update-adopt-hint = Another installer lists it. Run `skillmark adopt { $name }` first.
update-pin-summary = Pin { $names }
update-unpin-summary = Unpin { $names }

## Reviewing and applying

update-summary = Update { $name }
update-summary-version = Update { $name } to { $version }
update-summary-restored = Discard the edits to { $name }
update-version-label = Update { $version }
update-goes-stale = The { kind-of-run } result will go stale ({ $file }).
update-goes-incomplete = The { kind-of-run } result will no longer cover every case ({ $file }).
update-place-skipped = { $path } is gone or has been replaced, and is left as it is.
update-conflicts-open =
    { $name } was left untouched: your edits conflict with the new version in { $count ->
        [one] one file
       *[other] { $count } files
    }.
update-would-discard = This would discard your edits in { $files }.
update-force-hint = Add --force to go on. The files are backed up first, and `skillmark undo` brings them back.
update-fails-audit = The new version of { $name } has an audit failure that yours does not have.
update-risk-hint = Read it, and add --despite-audit to update anyway.
update-moved-on = The skill or its new version has changed since you looked, so nothing was done.
update-moved-on-hint = Look at it again.

## Adopting

adopt-summary = Adopt { $name }
adopt-lock-broken = { $path } is not a lock file that Skillmark can read: { $cause }
adopt-in-the-way = Another skill is at { $path }, where this one’s folder would go.
adopt-no-folder = No agent’s folder of skills holds { $name } as a real folder.
adopt-install-hint = The version that the lock names is not in the source either. Install the skill from there instead.
adopt-already = Skillmark already follows { $name }.
adopt-no-source = No lock file names a source for { $name } that Skillmark can fetch.
adopt-from-hint = Say where it came from: `skillmark adopt { $name } --from owner/repo`.
adopt-several = The source has several skills called { $name }. Name one of them as the source: { $sources }
adopt-passed-over = { $path } has the same name and other files, and is left alone.
adopt-commit = commit { $commit }
adopt-present-version = the source as it is now
adopt-proof-lock-hash = It was installed from { $version }: the lock’s hash matches. Updates will merge your edits.
adopt-proof-same-files = Its files are those of { $version }. Updates will merge your edits.
adopt-proof-version-number = It was installed from { $version }, going by the lock’s version number. Updates will merge your edits.
adopt-proof-none = The version that was installed was not found in the source, so your edits cannot be told from the source’s changes. Files that match some version count as unedited. In the others, the first update asks about every difference.

## The command line

update-cli-nothing-installed = No skill has been installed from a source. `skillmark adopt` takes over those of other installers.
update-cli-is-pinned = { $name } is pinned, so it was not updated.
update-cli-unpin-hint = Run `skillmark unpin { $name }` first.
update-cli-text-for-several = { $path } is in conflict in more than one folder, and --resolve would give them all the same text.
update-cli-text-for-several-hint = Name one skill. If its own copies differ, run `skillmark reconcile` first.
update-cli-ask = Update { $name }? [y/N]
update-cli-failure = Fails the audit: { $label }, in { $file }:{ $line }
update-cli-kept = Stays as you have it: { $path }
update-cli-merged = Merged with your edits: { $path }
update-cli-discards = Discards your edits in { $path }
update-cli-decided = The conflict in { $path } is decided by your flags.
update-cli-script = The catalog asks to run { $path }
update-cli-updated = updated
update-cli-restored = restored
update-cli-would-update = would update
update-cli-conflict = conflict
update-cli-failed = failed
update-cli-refused = not updated
update-cli-pinned = pinned
update-cli-available = update available
update-cli-drifted = drifted
update-cli-unchecked = not checked
update-cli-current = up to date
update-cli-drift = not as installed: { $paths }
update-cli-undo-hint = `skillmark undo { $id }` takes back the change to { $name }.
update-cli-compare-hint = Compare its behaviour with `skillmark compare { $folder } --before working --after { $version }`.
update-cli-drift-hint = Updates merge your edits. To take them back, run `skillmark update NAME --discard-edits --force`.
update-cli-missing-hint = Installing a skill again brings back a copy or a link that is gone.
adopt-cli-nothing = No other installer lists a skill here that Skillmark does not follow.
adopt-cli-ask = Adopt { $name }? [y/N]
adopt-cli-place = takes over
adopt-cli-edited = edited here
adopt-cli-added = adds
adopt-cli-update-hint = The source has a newer version. Run `skillmark update { $name }` to review it.
