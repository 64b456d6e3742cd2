# Updates, pins and adoption.

updates-title = Updates
updates-never-checked =
    { $count ->
        [one] One installed skill has
       *[other] { $count } installed skills have
    } not been checked. Sources are contacted only when you ask.
updates-summary = { $available } to update, { $current } up to date. Last checked { $time }.
updates-some-unchecked = { $count } not checked yet.
update-check = Check for updates
update-checking =
    { $total ->
        [1] Checking…
       *[other] Checking source { $next } of { $total }…
    }
update-stop = Stop
update-state-label =
    { $state ->
        [available] Update available
        [failed] Could not check
        [drifted] Changed here
        [pinned] Pinned
        [unchecked] Not checked
       *[current] Up to date
    }
update-edited =
    { $others ->
        [0] { $file } differs
        [one] { $file } and one other file differ
       *[other] { $file } and { $others } other files differ
    } from what was installed.
update-missing = Gone or replaced: { $paths }
update-review = Review
update-review-named = Review the update of { $name }

## On a skill’s page

update-source-title = Updates
update-from = From
update-installed = Installed
update-checked = Checked
update-review-it = Review the update
update-pin = Pin this version
update-pin-text = Checks and updates pass it over.
update-restore-open = Discard my edits…
update-restore-title = Discard your edits
update-restore-text = These files go back to what was installed. Files that you added, your goldens, misses and results stay, and History can bring the edits back.
update-restore-nothing = The files are as they were installed.
update-restore = Discard edits

## The review

update-tab = Update
update-tab-new = New
update-none-title = No update is known
update-none-text = Check for one on the Overview tab.
update-from-source = New version from { $source }
update-readiness =
    { $open ->
        [0] Ready. The update can be undone from History.
        [one] Decide the conflict in one file first. Until then nothing changes.
       *[other] Decide the conflicts in { $open } files first. Until then nothing changes.
    }
update-needs-yes = The new version fails the audit, and needs your yes below.
update-compare = Compare behaviour first
update-apply = Update now
update-failing =
    { $count ->
        [one] The new version has a new audit failure
       *[other] The new version has { $count } new audit failures
    }
update-failure = { $label }, in { $file } at line { $line }
update-conflicts = Conflicts with your edits
update-conflicts-in = Conflicts with your edits in { $folders }
update-effects = What it does
update-your-work = Your work that stays
update-outcome =
    { $outcome ->
        [merged] Merged with the new version
       *[kept] Left as you have it
    }
update-incoming = What the source changed

## Adoption

adopt-open = Adopt…
adopt-offer = Another installer put this skill here. Adopt it to get updates that keep your edits.
adopt-listed-in = Installed by another tool, and listed in { $lock }
adopt-title = Adopt { $name }
adopt-text = Skillmark looks in the source for the version that was installed, so that it can tell your edits from the source’s. The other installer’s lock file stays valid.
adopt-source = Source
adopt-source-known = As the lock file names it.
adopt-source-unknown = The lock file names none that Skillmark can fetch. Give owner/repo or a git URL.
adopt-look = Look in the source
adopt-looking = Looking for the installed version…
adopt-confirm = Adopt
adopt-places = Taken over
adopt-your-edits = Your edits
adopt-added = Added from the source
adopt-update = Update
adopt-update-waits = One is waiting. Adopting does not take it.
adopt-notes = Notes
