not-json = It is not valid JSON: { $cause }.
not-a-json-object = It is JSON, but not an object with fields.
some-of = { $names }{ $others ->
        [0] {""}
       *[other] {" "}and { $others } more
    }

## Why a result has its verdict

fresh-current = Nothing it rests on has changed
fresh-edited = { $path } changed after the last run
fresh-added = { $path } was added after the last run
fresh-missing = { $path } was deleted after the last run
fresh-unreadable = { $path } can no longer be read
fresh-case-added = The case “{ $path }” was added after the last run
fresh-case-changed = The case “{ $path }” changed after the last run
fresh-with-others = { $first }{ $others ->
        [0] {""}
        [one] , and 1 more input moved
       *[other] , and { $others } more inputs moved
    }

moved-content = content changed
moved-added = added
moved-missing = missing from the tree
moved-unreadable = unreadable
moved-case-added = case added
moved-case-changed = case changed

absent-no-results = No result has been recorded in this repository
absent-no-record = { $skipped ->
        [0] No result has been recorded for this subject
        [one] No readable result is about this subject; 1 file could not be read
       *[other] No readable result is about this subject; { $skipped } files could not be read
    }
absent-no-hashes = The result has no hashes, so it is not tied to these files
absent-not-a-list = The result’s “evaluated” is not a list, so it is not tied to these files
absent-bad-entry = Entry { $number } of the result’s “evaluated” lacks a path or a hash
absent-outside = The result rests on { $path }, which is outside its folder
absent-no-subject = The result has no hash for { $path }, so it is not tied to it
absent-no-suite = The result has no hash for this node’s suite, so it is not tied to it

note-line-ends = Only the line endings of { $path } differ.
note-junk = { $path } differs only by what other programs left there: { $names }.
note-uncovered = The result does not cover { $files }.

## Eval nodes

node-no-eval = It has no readable eval.md: { $cause }
node-no-subject = Its eval.md names no subject.
node-outside = Its subject, { $path }, is outside the repository.
node-no-root = It is not in a repository: no folder above it has .git or pnpm-workspace.yaml.
suite-added = Scenarios added: { $names }.
suite-removed = Scenarios removed: { $names }.
suite-changed = Scenarios changed: { $names }.
suite-same-scenarios = No scenario changed: only comments, layout or the heading did.
suite-earlier-unknown = The suite’s earlier text is not known here, so other scenarios may have changed too.

## Goldens

golden-no-input = It has no input: add a file such as input.md with the request.
golden-no-output = It has no output with anything in it.
golden-file-unread = { $file } was not read. { $cause }
golden-not-approved = It has no APPROVAL.json.

unverified-no-seal = It has no seal: another tool wrote it.
unverified-unknown-key = It is sealed by a key that you have not accepted.
void-revoked = It was revoked.
void-no-approver = It names no approver.
void-no-date = Its “approved_at” is not a date.
void-seal-lost = It was sealed on this computer and has lost that seal.
void-seal-damaged = Its seal is damaged.
void-other-skill = It was sealed for another skill, { $skill }.
void-other-golden = It was sealed for another golden, { $golden }.
void-edited = { $files } changed after it was approved.
void-seal-mismatch = Its approver, time, note or files no longer match the seal.

key-wrong-passphrase = That passphrase does not unlock your key.
key-has-no-passphrase = Your key was made in the meantime and has no passphrase, so nothing was approved.
key-protect-hint = To give it one, run “ssh-keygen -p” and name { $path }. Then approve again.
key-unusable = The signing key cannot be used: { $cause }.
signers-bad-line = Line { $line } is not an allowed signer: { $cause }.
signers-expected = expected a name, then a key such as “ssh-ed25519 AAAA…”
signers-unknown-option = unknown option { $option }
signers-bad-time = { $time } is not a time in the form YYYYMMDD[HHMM[SS]][Z]
