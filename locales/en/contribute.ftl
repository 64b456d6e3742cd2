## Finding the source

contribute-no-source = Nothing records where { $name } came from.
contribute-no-source-hint = Name its repository, as in `skillmark contribute NAME --to owner/repo`.
contribute-gone = { $source } no longer has the skill { $name }.
contribute-gone-hint = To offer it as a new skill, add “--to { $source }”.
contribute-no-base = The version that was installed is not known, so every difference from the source is listed. Some may take back changes made there since: read them first.
contribute-new-skill = The source has no such skill. It would be added as { $path }.

## Files

contribute-conflict = The source has changed the same part. Update the skill first.
contribute-in-the-way = The source has a link, or a folder, in this place.
contribute-twice = It comes from the same file of the source as { $path }.
contribute-doubt-removal = The source may have added it after you installed the skill.
contribute-doubt-secret = By its name, it may hold a secret.
contribute-doubt-result = A result from this computer.
contribute-doubt-hidden = A hidden file that the source does not have.
contribute-drifted = The source has changed it too; those changes are kept.
contribute-executable = Becomes executable.
contribute-not-executable = Is no longer executable.
contribute-not-changed = “{ $path }” is not among the changed files.
contribute-none-ticked = No file is chosen, so there is nothing to send.
contribute-changed = The skill or its source changed while you were looking. Nothing was sent.

## Sending

contribute-route-pull-request = One commit is pushed to a new branch of { $source }, or of your fork if you may not push there (it is made if need be), and a pull request is opened. This cannot be undone.
contribute-route-branch = One commit is pushed to a new branch of { $source }, which cannot be undone. If you may not push there, you get a patch file.
contribute-route-patch = { $source } is no repository to push to, so the changes are written as a patch file.
contribute-no-identity = git does not know who you are: { $cause }
contribute-no-identity-hint = Set user.name and user.email with “git config --global”.
contribute-not-pushed = { $url } did not take the branch. git says: { $cause }
contribute-no-fork = No fork could be made. gh says: { $cause }
contribute-no-pull-request = The pull request could not be opened. gh says: { $cause }
contribute-gh-answer = It answered “{ $answer }”.
contribute-patch-title = Write a patch for { $name }

## The commit and the pull request

contribute-usual-description =
    { $others ->
        [0] update { $file }
        [one] update { $file } and one more file
       *[other] update { $file } and { $others } more files
    }
contribute-body =
    ## Summary

    { $description }

    { $files }

    ## Test plan

    - [ ] `skillmark doctor { $folder }`
    - [ ] Try the skill on a task that the change is meant for
contribute-body-added = - Add `{ $path }`
contribute-body-removed = - Remove `{ $path }`
contribute-body-edited = - Edit `{ $path }`

## Command line

cli-contribute-nothing = { $name } has no edits that { $source } lacks.
cli-contribute-heading = Edits to { $name }, for { $source }
cli-contribute-kept-back = Never sent: { $files }
cli-contribute-toggle = Numbers to tick or untick, or Enter to go on:
cli-contribute-commit = Commit: { $title }
cli-contribute-branch = Branch: { $branch }
cli-contribute-ask = Send it? [y/N]
cli-contribute-pushed = Pushed { $branch } to { $url }.
cli-contribute-pull-request = Opened { $url }
cli-contribute-compare = Open the pull request at { $url }
cli-contribute-patch = Wrote { $path }. “git am” or “git apply” takes it, at the top of the source.
cli-contribute-after = Once it is merged, run `skillmark update`.
cli-contribute-include-hint = Add a file that is not ticked with --include PATH.
