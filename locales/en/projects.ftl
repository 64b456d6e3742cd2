## Reading manifests, presets and records

projects-no-manifest = There is no such file. `skillmark project init` makes one.
projects-foreign-manifest = It is another program's file, and a project needs this name. Rename it, or set the project up in another folder.
projects-manifest-heading = Edit the sources under .ai-hub/, then run `skillmark project sync`.
projects-manifest-version = `version` must be 2.
projects-not-yaml = It is not valid YAML: { $cause }
projects-not-a-map = It must be a map of keys to values.
projects-damaged-text = This line has bytes that are not valid text. Save the file as UTF-8.
projects-key-missing = `{ $key }` is missing.
projects-key-unknown = `{ $key }` is not a known key. These are: { $known }.
projects-repeated = `{ $text }` is there twice.
projects-wrong-type = `{ $key }` must be { $wanted ->
        [map] a map
        [list] a list
        [number] a whole number, 1 or more
        [flag] true or false
       *[text] text
    }.
projects-not-one-of = `{ $key }` must be one of: { $known }.
projects-too-short = `{ $key }` must have at least { $least } characters.
projects-not-an-id = `{ $text }` is not an id: lowercase letters, digits and hyphens, starting with a letter.
projects-not-a-rule-id = `{ $text }` is not a rule's path below the rules folder.
projects-path-leaves = `{ $text }` is not a path inside the project.
projects-link-leaves = It is reached through a link that leads out of the folder.
projects-unknown-target = `{ $text }` is not a known target. These are: { $known }.
projects-no-target = A project needs at least one target.
projects-cannot-edit = `{ $key }` is written in a way that cannot be changed safely, such as with an alias. Change it by hand.
projects-record-damaged = It is damaged: { $cause }. Restore it from version control, or delete it to start afresh.
projects-record-version = It has format version { $version }, which this Skillmark does not know.

## Catalogs and presets

projects-not-a-catalog = It is not a catalog: it has no presets/<id>/preset.yaml.
projects-unknown-preset = The catalog has no preset `{ $id }`. It has: { $known }.
projects-preset-id = `id` must be the folder's name, `{ $folder }`.
projects-extends-cycle = `extends` goes round in a circle: { $chain }.
projects-not-in-catalog = The catalog has no { kind-of-item } `{ $id }`.
projects-dependency-in = { $name } in { $file }
projects-detected = Found { $signs }.
projects-detected-nothing = Nothing here points to a particular preset.
projects-detected-tie = These presets fit equally well: { $presets }.
projects-catalog-unknown = Selection and preset version not checked: the project was made from a catalog that is not here. Name it with --catalog.
projects-catalog-away = Selection and preset version not checked: the catalog { $catalog } is not on this computer. Name it with --catalog.
projects-catalog-changed = The catalog has changed, and is at version { $version }{ $count ->
        [0] {""}
        [one] , with 1 new item
       *[other] , with { $count } new items
    }. `skillmark project upgrade` brings that in.
projects-needs-catalog = This needs the catalog that the project was made from, which is not here. Name it with --catalog.
projects-preset-version = The project has version { $stated } of the preset `{ $id }`, and the catalog has { $installed }. Run `skillmark project upgrade`.
projects-selection-missing = With `selection: { $selection }`, the { kind-of-item } `{ $id }` must be published. Add it, or choose `selection: custom`.
projects-selection-extra = With `selection: { $selection }`, the { kind-of-item } `{ $id }` cannot be published. Remove it, or choose `selection: custom`.
projects-seal-absent = `selection: full` needs the `catalog` seal. `skillmark project upgrade` writes it.
projects-seal-broken = A list with `selection: full` was edited after it was sealed. Choose `selection: custom`, or run `skillmark project upgrade`.

## Rendering

projects-source-missing = { $path } does not exist.
projects-frontmatter-needs = The frontmatter needs `{ $key }`, as text.
projects-collision = Both { $first } and { $second } would go here. Rename one of them.
projects-link-not-copied = It is a link, so it is not copied.
projects-agent-key-lost = `{ $key }` of { $agents } does not reach { $tools }.
projects-rule-matches-nothing = With no frontmatter it applies to the folder { $id }/, which does not exist. Give it `paths`, or `alwaysApply: true`.
projects-rule-holds-region = It holds a marker of the block in AGENTS.md, so it cannot go into that block.
projects-opencode-scoped-rules = OpenCode loads only the rules that apply to every file.
projects-pi-rules = Pi gets rules as prompts, which apply only when called by name.
projects-codex-limit = The rules come to more than the { $limit } KiB of it that Codex reads by default.
projects-server-needs = A server's `client` needs a `url` or a `command`.
projects-no-mcp = { $tool } has no MCP settings, so it does not get these servers.

## States

projects-state-current = Up to date with { $source }.
projects-state-foreign = Another tool made it from { $source }. Skillmark cannot render it, and leaves it alone.
projects-state-missing = Not yet written from { $source }.
projects-state-outdated = Behind { $source }.
projects-state-mode = Its execute bit differs from that of { $source }.
projects-state-unowned = It differs from { $source }, and the lock does not show that a sync wrote it.
projects-state-obsolete = Nothing renders it any more.
projects-state-obsolete-edited = Nothing renders it any more, and it was edited by hand.
projects-state-hand-edited = Edited by hand. Its source is { $source }.
projects-state-symlink = { $link } is a link, which a sync never replaces or writes through. Remove the link.
projects-state-of-server = Server `{ $id }`: { $message }
projects-inventory-outdated = It does not match manifest.yaml.
projects-lock-absent = There is no lock: the project has not been synced.
projects-lock-outdated = It is out of date for { $first }{ $others ->
        [0] {""}
       *[other] {" "}and { $others } more
    }.

## Changes

projects-already-set-up = This file exists already, and says something else. Use `project add` and `project remove`, or replace it with --force.
projects-is-a-catalog = This folder is itself a catalog. To sync here all the same, pass --force.
projects-nowhere = The catalog has no { kind-of-item } `{ $id }`, and { $path } does not exist.
projects-nowhere-no-catalog = { $path } does not exist. To copy the { kind-of-item } `{ $id }` from a catalog, name that with --catalog.
projects-not-listed = It does not list the { kind-of-item } `{ $id }`.
projects-now-custom = The selection of { $key } is now custom, so an upgrade adds none.
projects-source-kept = It is no longer published. Its files stay, as they are not all the catalog's untouched copies.
projects-left-catalog = The catalog no longer has it. It stays, as the project's own.
projects-not-generated = It is not a file that a sync writes.
projects-carry-no-edit = It is not a generated file with a hand edit.
projects-carry-both-changed = Its source { $source } has changed too, and the two cannot be merged. Make the edit in the source.
projects-carry-key = The source has no place for this change of `{ $key }`. Take that back, and carry the rest.
projects-carry-aside = This line is generated, so its edit has no place in the source: { $line }
projects-carry-sections = Each rule must stay under its own marker line, with no text above the first.
projects-carry-server = Of the server `{ $id }`, only the url, the command and its arguments can be carried back. Make the edit in the source.
projects-summary = { $action ->
        [init] Set up { $project }
        [add] Add { $items } to { $project }
        [remove] Remove { $items } from { $project }
        [upgrade] Upgrade { $project }
        [carry] Carry edits back to the sources of { $project }
       *[sync] Sync { $project }
    }
projects-none-here = { $path } has no manifest.yaml.
projects-none-here-hint = Run `skillmark project init` there, or name the project's folder.
projects-catalog-not-added = { $catalog } is not among the added sources that are catalogs.
projects-conflicts-open = { $count ->
        [one] One file has
       *[other] { $count } files have
    } a conflict to decide, so nothing was changed.
projects-conflicts-open-hint = Decide with --keep-mine, --keep-both, --take-theirs or --resolve PATH=FILE.
projects-changed-since = The project has changed since this preview.

## The library

cause-drift = Projects out of sync
projects-row-settings = MCP and settings
projects-step-edited = { $path }{ $others ->
        [0] {" "}was
       *[other] {" "}and { $others } more were
    } edited by hand.
projects-step-behind = { $count ->
        [one] One generated file is
       *[other] { $count } generated files are
    } out of step with the sources.
projects-generated = This copy is generated. Its source is { $source }.
projects-generated-hint = Edit the source, then run `skillmark project sync`.
projects-list-generated = Generated
projects-show-copies = Generated copies

## The command line

projects-cli-title = { $stage ->
        [none] Nothing to change.
        [done] Done: { $summary }
       *[would] To do: { $summary }
    }
projects-cli-ask = Make these changes? [y/N]
projects-cli-preset = Preset: { $id }. { $reason }
projects-cli-counts = { $written } written, { $kept } kept, { $collisions ->
        [one] 1 collision
       *[other] { $collisions } collisions
    }
projects-cli-yours = yours stays
projects-cli-refused = Nothing can be written until these are put right
projects-cli-left = Left as they are
projects-cli-notices = Notes
projects-cli-not-rendered = { $count } made by another tool from sources that are not here, and left alone
projects-cli-without-base = { $count } whose original from the catalog could not be found, so every difference is a conflict
projects-cli-in-sync = In sync: { $count ->
        [one] 1 generated file
       *[other] { $count } generated files
    }.
projects-cli-problems = { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
projects-cli-invalid = invalid
projects-cli-unreadable = unreadable
projects-cli-missing = missing
projects-cli-hand-edited = hand-edited
projects-cli-outdated = outdated
projects-cli-obsolete = obsolete
projects-cli-symlink = symlink
projects-cli-lock = lock
projects-cli-sync-hint = `skillmark project sync` brings the tools' files up to date.
projects-cli-carry-hint = `skillmark project carry` takes a hand edit to its source; `skillmark project sync --force` discards it.
projects-cli-force-hint = --force goes ahead, and keeps a backup for `skillmark undo`.
projects-cli-would-discard = That would discard your lines in { $paths }.
projects-cli-ids-need-custom = --{ $kind } names items, which needs the selection `custom`.
