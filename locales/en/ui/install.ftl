## Installing

installing-title =
    { $count ->
        [one] Install a skill
       *[other] Install { $count } skills
    }
installing-install = Install
installing-agents = Agents
installing-choose-agent = Choose at least one agent.
installing-where = Where
installing-for-user = For you, in every project
installing-how = When several folders need it
installing-by-link = Link to one copy
installing-by-copy = Copy each
installing-with-extras = Also set up what its catalog asks for outside the skill’s folder
installing-every-session = Announce it at the start of every Claude Code session
installing-files =
    { $count ->
        [one] 1 file
       *[other] { $count } files
    }
installing-adds = What is added
installing-has-it = Those agents have it already.
installing-no-risks = No warnings or failures.
installing-kind-folder = Folder
installing-kind-link = Link
installing-kind-extra =
    { $kind ->
        [mcp_server] MCP server
        [hook] Hook
        [block] Text block
       *[file] File
    }
installing-block-text = Its text
installing-clash = The name { $name } is in use at { $path }. Install this one under another name.
installing-other-name = Another name
installing-name-rule = Use up to 64 lower-case letters, digits and single hyphens.
installing-use-name = Use this name
installing-fails = The audit of { $names } fails.
installing-despite-audit = I have read the findings and trust it all the same
installing-script = Script
installing-run-scripts =
    { $count ->
        [one] Run this script. What it does cannot be undone
       *[other] Run these scripts. What they do cannot be undone
    }
installing-script-failed = The script { $path } failed
installing-edits = This has changes that Skillmark did not make:
installing-discard = Discard them. Undo can bring them back

## On a skill's page

sharing-open = Also use in…
sharing-title = Also use { $name } in…
sharing-apply = Add
removing-open = Remove…
removing-shared-open = Stop sharing…
removing-title = Remove { $name }
removing-remove = Remove
removing-goes = What is removed
removing-made = What is made, so that the other agents keep it
removing-left = What stays, as Skillmark did not put it there
removing-folder-open = Delete folder…
removing-folder-title = Delete { $path }
removing-delete = Delete
removing-not-ours = Skillmark did not install this skill, so this may be its only copy. Its files are backed up, and Undo brings them back.
reconciling-open = Reconcile…
reconciling-title = Reconcile the copies of { $name }
reconciling-keep = Version to keep
reconciling-text = Each copy keeps its own evals, goldens, misses and SKILL.local.md.
reconciling-change = Change { $path }
reconciling-blocked = { $path } stays as it is. { $reason }
reconciling-none = No copy differs.
reconciling-apply = Make them match
