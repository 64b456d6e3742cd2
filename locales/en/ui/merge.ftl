# The conflict resolver.

resolver-in = Conflict in { $path }
resolver-why =
    { $kind ->
        [added_on_both] You each have this file, with no earlier version in common.
        [binary] You both changed it, and it cannot be merged by lines.
        [deleted_by_me] You deleted it, and the new version changes it.
        [deleted_by_them] You edited it, and the new version deletes it.
        [file_and_folder] It is a file on one side and a folder on the other.
       *[text] You and the new version changed the same lines.
    }
resolver-open = Undecided
resolver-decided = Decided
resolver-places = { $count } places differ
resolver-all-mine = Keep all of mine
resolver-all-theirs = Take all the new
resolver-at-line = At line { $line }
resolver-choice-for = What to do with { $path }
resolver-mine = Keep mine
resolver-theirs = Take new
resolver-both = Keep both
resolver-edit = Edit
resolver-whole-mine =
    { $kind ->
        [deleted_by_me] Leave it deleted
       *[other] Keep mine
    }
resolver-whole-theirs =
    { $kind ->
        [deleted_by_them] Delete it
       *[other] Take new
    }
resolver-text = These lines become
resolver-show-base = Before either change
resolver-side-base = As installed
resolver-side-mine = Yours
resolver-side-theirs = New version
resolver-side-kept = { $title } · kept
resolver-nothing = Nothing here
