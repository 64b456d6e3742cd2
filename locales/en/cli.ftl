cli-error = error: { $message }
cli-hint = hint: { $message }
cli-warning = warning: { $message }
cli-terminal-failed = The terminal cannot be used: { $cause }
cli-no-answer = No answer was given, so nothing changed.
cli-needs-path = { $flag } needs a path.
cli-bad-rate = expected a number from 0 to 1

## list, show and doctor

cli-skill-count = { $count ->
        [one] 1 skill
       *[other] { $count } skills
    }
cli-no-skills-hint = Name a folder to search, or try `skillmark examples`.
cli-list-hint = `skillmark show NAME` has a skill’s folder and findings. A wider terminal, or a pipe, gets the folders here too.
cli-examples-hint = `skillmark list` now shows them. They are copies: edit them freely.
cli-not-measured = not measured
cli-pass-rate = pass rate { $rate }
cli-baseline-rate = { $rate } without the skill
cli-model = model { $model }
cli-no-model = model not recorded
cli-sample = sample data
cli-to-reach = To reach { $level }:
cli-show-agents = Agents
cli-show-results = Results
cli-show-goldens = Goldens
cli-show-identical = Identical copies
cli-show-drifted = Copies that have drifted apart
cli-show-nested = Skills inside it, which some agents load too
cli-show-findings = Findings
cli-doctor-totals = { cli-skill-count }: { $superskill } superskill, { $tested } tested, { $skill } skill, { $none } below standard.
cli-doctor-verdict = { $short ->
        [0] All hold the level { $level }.
        [one] 1 does not hold the level { $level }.
       *[other] { $short } do not hold the level { $level }.
    }
cli-explain-why = Why it matters
cli-explain-advice = What to do
cli-explain-bad = Flagged
cli-explain-good = Better

## approve

cli-approve-no-terminal = Only a person can approve a golden, and this is not an interactive terminal.
cli-approve-no-terminal-hint = Run this command yourself in a terminal, or approve it in the Skillmark window.
cli-approve-title = Is this output right? { $skill }, golden { $golden }
cli-approve-intro = Later runs are judged against what you approve. If a file changes, the approval no longer counts.
cli-approve-input = Request: { $file }
cli-approve-output = Output: { $file }
cli-approve-other = Also covered: { $file }
cli-approve-not-text = A terminal cannot show this file. Open it before you approve: { $path }
cli-approve-added = New since the last approval.
cli-approve-changed = Changed since the last approval.
cli-approve-removed = Removed since the last approval: { $file }
cli-approve-ask-name = Type your name to approve, or nothing to stop:
cli-approve-ask-note = Note (optional):
cli-new-key = Your first approval makes your signing key. A passphrase is recommended: without one, any program running as you can use the key.
cli-ask-new-passphrase = New passphrase (nothing for none):
cli-ask-passphrase-again = The same again:
cli-ask-passphrase = Your key’s passphrase:
cli-passphrases-differ = The passphrases differ, so nothing was approved.
cli-approved = Approved and sealed the golden { $golden } of { $skill }.
cli-revoked = Revoked the approval of { $golden }.
cli-own-key = your own
cli-no-key = You have no key yet: your first approval makes one.
cli-no-signers-hint = No key is trusted yet. Your first approval makes your own; `skillmark signers accept` adds others.
cli-signer-removed = { $fingerprint } is no longer trusted.
cli-signers-accepted = { $count ->
        [0] Every key in that file was already accepted.
        [one] Accepted 1 key.
       *[other] Accepted { $count } keys.
    }

## inbox and settings

cli-snoozed = Snoozed
cli-inbox-hint = `skillmark show NAME` says more. `skillmark snooze KEY` puts a row aside, by the key that it starts with.
cli-snoozed-for = { $days ->
        [0] It is back in the Inbox.
        [one] Put aside for 1 day.
       *[other] Put aside for { $days } days.
    }
cli-no-folders-hint = You have added no folder. `skillmark folder add PATH` adds one.
cli-folder-removed = { $path } is no longer in the library. Its files stay.
cli-marked-mine = { $skill } now counts as yours.
cli-marked-installed = { $skill } now counts as installed.
cli-marked-auto = Plugins and lock files now decide whose { $skill } is.
cli-no-such-row = No Inbox row has the key { $key }.
cli-no-such-preference = There is no preference named { $name }.
cli-settings-agents = Agents on this computer
cli-settings-no-agents = None found
cli-settings-data = Data folder

## history and undo

cli-history-empty = Skillmark has changed nothing yet.
cli-more-files = and { $count } more files
cli-undone-by = undone by { $id }
cli-would-undo = Would undo { $id }: { $summary }
cli-undid = Undid { $id }: { $summary }
cli-ask-undo = Undo it? [y/N]
cli-nothing-changed = Nothing was changed.
cli-yes-hint = Pass --yes to go ahead without being asked.
cli-create = create
cli-modify = modify
cli-delete = delete
