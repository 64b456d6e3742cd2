## Projects that sync one set of sources to every tool

sync-title = Project sync
sync-idea = Keep one editable set of skills, agents and rules in a repository, and give each tool its own copy.
sync-none-title = No projects yet
sync-add-project = Add a project
sync-set-up = Set up
sync-set-up-named = Set up { $name }
sync-in-sync = In sync
sync-out-of-sync = Out of sync

## Setting up

sync-start-from = Start from
sync-catalog = Catalog
sync-catalog-text = The built-in one, or a source added under Catalog that has presets.
sync-use-built-in = Use the built-in catalog
sync-preset = Preset
sync-detected = Suggested: { $preset }. { $reason }
sync-tools = Tools
sync-kind-skill = Skills
sync-kind-agent = Agents
sync-kind-rule = Rules
sync-kind-other = Other files
sync-selection-preset = Preset
sync-selection-full = Full
sync-selection-custom = Custom
sync-no-offers = This catalog has none.
sync-preview = Preview

## The project page

sync-fact-preset = Preset { $preset }
sync-fact-catalog = Catalog { $catalog } { $version }
sync-add = Add
sync-add-title = Add to the project
sync-add-text = From the project’s catalog, and from its own sources that are not yet published.
sync-now = Sync
sync-remove = Remove { $name }
sync-errors = To put right first
sync-notes = Notes
sync-no-sources = Nothing is published yet. Add a skill, an agent or a rule.
sync-edited = { $count ->
        [one] A generated file was edited by hand. Only one tool has that edit until it is in the source.
       *[other] { $count } generated files were edited by hand. The other tools lack those edits until they are in the sources.
    }
sync-carry-all = { $count ->
        [one] Carry it back
       *[other] Carry them back
    }
sync-carry = Carry back to the source
sync-discard = Discard my version
sync-upgrade = Review the upgrade
sync-upgrade-text = The catalog has changed since this project last took from it.
sync-records-behind = Every tool’s files are current, but the lock or the inventory is not. A sync writes them.
sync-grid = Sources against tools
sync-source = Source
sync-cell = { $name } in { $tool }
sync-not-rendered = —
sync-state-current = Current
sync-state-foreign = Left alone
sync-state-outdated = Outdated
sync-state-missing = Missing
sync-state-obsolete = Obsolete
sync-state-hand-edited = Hand-edited
sync-state-symlink = Link
sync-state-unreadable = Unreadable

## Previews

sync-apply = Apply
sync-nothing = Nothing would change.
sync-left = Left as they are
sync-files = { $count ->
        [one] 1 file
       *[other] { $count } files
    }
sync-folder = { $name }/ ({ $count })
sync-diffs = Every change, line by line
sync-kept = { $count ->
        [one] 1 source file is
       *[other] { $count } source files are
    } here already, and kept.
sync-note-count = { $count ->
        [one] 1 note
       *[other] { $count } notes
    }
sync-discards = This discards what was written by hand in { $paths }. Undo brings it back.
sync-collisions = Your own files stay as they are: { $paths }.
sync-without-base = The catalog’s original of { $paths } could not be found, so every difference is yours to decide.

## In the library

sync-edit-source = Edit the source
sync-generated-from = Generated from
sync-generated-copies = Generated copies
sync-mark-generated = { $count ->
        [one] 1 generated copy
       *[other] { $count } generated copies
    }
