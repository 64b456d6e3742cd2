## Goldens

goldens-text = A golden is a request with an output that a person has said is right.
goldens-none-title = No goldens yet
goldens-waiting-count = { $count } to review
goldens-review =
    { $count ->
        [one] Review 1 golden
       *[other] Review { $count } goldens
    }
review = Review
review-named = Review { $golden }
approved-by = Approved by { $name }
approval-note = “{ $note }”
approval-skill-changed = SKILL.md has changed since then.
revoke = Revoke
revoke-named = Revoke { $golden }
revoke-title = Revoke the approval of { $golden }?
revoke-text = It stops counting at once, and the skill may drop a level. Only a new approval brings it back.

## Approving

approval-title = Is this output right?
approval-position = { $skill } · { $golden } · golden { $position } of { $total }
approval-lead = Later runs are judged against what you approve. If any of these files changes, the approval no longer counts.
role-input = Request
role-output = Output
role-other = File
review-removed = Gone since the last approval: { $paths }.
review-others =
    { $count ->
        [one] The approval also covers 1 more file, below these two.
       *[other] The approval also covers { $count } more files, below these two.
    }
change-before = When last approved
change-now = Now
change-added = This file was not there.

approval-name = Your name
approval-name-missing = Say who is approving.
approval-wrong = It is wrong: log a miss
note = Note
note-placeholder = Why this is right (optional)
passphrase = Passphrase
passphrase-recommended = Optional, recommended
passphrase-repeat = Repeat the passphrase
passphrase-missing = Your key needs its passphrase.
passphrase-mismatch = The two do not match.
signing-none = This makes your key. A passphrase is recommended: without one, any program running as you, an agent included, can use it.
signing-unprotected = Signed with your key on this computer.
signing-protected = Signed with your key on this computer. The passphrase is forgotten when this dialog closes.
approval-changed = Nothing was approved.
approval-too-long = { $path } has over { $limit } lines, so it cannot be shown whole or approved here. Shorten it, or run “skillmark approve” in a terminal.
look-again = Look again
skip = Skip
approve = Approve
