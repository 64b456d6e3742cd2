## The plugin line

plugin-manifest = .claude-plugin/plugin.json cannot be read as JSON: { $cause }
plugin-manifest-fix = Mend the file. Claude Code does not load the plugin until it parses.
plugin-version = .claude-plugin/plugin.json has no "version" string.
plugin-version-fix = Add one, such as "version": "1.0.0", and raise it with each release.
plugin-changelog-missing = There is no CHANGELOG.md.
plugin-changelog-behind = CHANGELOG.md has no heading for version { $version }.
plugin-changelog-fix = Give each release a heading in CHANGELOG.md that opens with its version, and say what changed.
plugin-shared-helpers = Several skills carry the same file: { $files }
plugin-shared-helpers-fix = Keep one copy at the plugin's root, and have the skills refer to it.

## Overlaps

near-miss-query = { $request } (a request for { $owner })
near-miss-summary = Add a near miss to the triggers of { $name }
near-miss-read-only = { $name } is kept by an agent or an administrator, who would overwrite the change.
near-miss-present = The triggers of { $name } already have this query.
near-miss-same-skill = A skill cannot be a near miss for itself.
near-miss-no-description = { $name } has no description to make a query from.

## Context

context-headline-empty = No skill of yours reaches { $agent }
context-headline-dropped = { $count } of your { $total } skills { $count ->
        [one] does
       *[other] do
    } not reach { $agent } at all
context-headline-undescribed = { $count } of your { $total } skills { $count ->
        [one] reaches
       *[other] reach
    } { $agent } without a description
context-headline-cut = { $count } of your { $total } skills { $count ->
        [one] reaches
       *[other] reach
    } { $agent } with a shortened description
context-headline-names-only = { $total ->
        [one] Your skill reaches
       *[other] Your { $total } skills reach
    } { $agent } by name alone: it sends no descriptions
context-headline-fits = { $total ->
        [one] Your skill fits
       *[other] All { $total } of your skills fit
    } in the listing of { $agent }
context-headline-unknown = { $total ->
        [one] One skill reaches
       *[other] { $total } skills reach
    } { $agent }, whose budget is unknown

context-estimate-claude = An estimate. The budget depends on the model, and who keeps a description depends on recent use. Slash commands take room too, and are not counted.
context-estimate-codex = An estimate. The budget depends on the model, and a profile or a command-line option can change it.
context-estimate-xml = An estimate. No limit has been seen in { $agent }, up to 300 skills.
context-estimate-unknown = An estimate. How { $agent } words its listing is not known, so each skill is counted as its name and description.

context-budget-setting = set by { $setting }
context-budget-window = { $percent }% of a context window of { $tokens } tokens

context-cause-budget = There is no room left in the budget.
context-cause-too-long = Only the first { $limit } characters of a description are sent.
context-cause-switch = You chose to list its name only.
context-cause-manual-only = Only you can start it.
context-cause-waits-for-files = It is listed once the agent touches a file that matches its paths.
caveat-waits-for-files = The model sees it only once the agent touches a file that matches its paths.
context-cause-no-description = A plugin's skill is listed only if it has a description.
context-cause-names-only = { $agent } sends no descriptions.
context-cause-listing-off = The settings of { $agent } leave it out.

context-clash-won = { $agent } prefers { $winner ->
        [managed] an administrator's skill
        [project] a project's skill
       *[other] your own skill
    } to { $loser ->
        [project] a project's
       *[other] your own
    }.
context-clash-won-by-folder = { $agent } prefers the folder that this copy is in.
context-clash-all-listed = { $agent } lists every copy, and the model picks one.
context-clash-no-rule = Which copy { $agent } picks is not known.

context-trim-name-only = List { $count ->
        [one] one skill
       *[other] { $count } skills
    } by name only
context-trim-manual-only = Let only you start { $count ->
        [one] one skill
       *[other] { $count } skills
    }
context-trim-off = Turn off { $count ->
        [one] one skill
       *[other] { $count } skills
    }
context-trim-never-used = No use of { $count ->
        [one] it
       *[other] any of them
    } was found in the transcripts of { $agent }.
context-trim-least-used = These are the least used. You have used { $used } of them.
context-trim-usage-unknown = How often you use them is unknown, so these are the costliest.

## The command line

cli-collection-budget = { $used } of { $limit } characters
cli-collection-over = over by { $count }
cli-collection-fits = fits
cli-collection-total = { $count ->
        [one] 1 skill
       *[other] { $count } skills
    }, by the standard's measure. `skillmark context` shows what an agent really sends.
cli-collection-costliest = Costliest
cli-collection-cut-off = Cut off
cli-collection-cut = { $cut } of { $chars } characters are lost
cli-collection-overlaps = Overlapping descriptions
cli-collection-pair = { $a } and { $b }
cli-collection-suggestion = should not fire { $skill }: { $query }
cli-collection-omitted = At least { $count } more { $count ->
        [one] pair is
       *[other] pairs are
    } not shown.
cli-collection-near-miss-hint = `skillmark near-miss <skill> <other>` adds a suggestion to a skill's triggers.
cli-collection-bad-overlap = it must be above 0 and at most 1
cli-plugin = Plugin
cli-plugin-passes = Its manifest, changelog and shared files are in order.
cli-plugin-superplugin = A superplugin: every skill is a superskill, and no plugin rule fails.
cli-plugin-not-superplugin = Not a superplugin: every skill must be a superskill, and no plugin rule may fail.
cli-near-miss-added = Added to { $file }: { $query }

cli-context-budget = { $used } of { $limit } characters ({ $source })
cli-context-wanted = In full it would take { $wanted }.
cli-context-budget-unknown = { $used } characters; budget unknown
cli-context-reserved = The skills built into { $agent } take { $count } of them.
cli-context-listing = Listing
cli-context-described = described
cli-context-cut = cut
cli-context-name-only = name only
cli-context-dropped = dropped
cli-context-hidden = hidden
cli-context-uses = { $count ->
        [0] never used
        [one] 1 use
       *[other] { $count } uses
    }
cli-context-clashes = Name clashes
cli-context-wins = wins
cli-context-unloadable = Not loading
cli-context-disabled = Disabled
cli-context-unused = Costly and never used
cli-context-trim-figures = The listing goes from { $before } to { $after } characters, within its budget.
cli-context-trim-hint = Add --trim to preview this. It asks before it changes anything.
cli-context-trim-needless = Nothing to trim: the listing is not over a known budget.
cli-context-trim-impossible = No switch of { $agent } brings the listing under its budget.
cli-context-trim-ask = Apply this? [y/N]
cli-context-trimmed = Done. `skillmark undo` takes it back.
