## Addresses

source-unknown-form = “{ $text }” is not a source.
source-forms-hint = A source is owner/repo[/path][#ref], a git URL, a GitHub folder’s URL, a folder, or a .zip or .skill file.
source-not-archive = { $path } is neither a folder nor a .zip or .skill file.
source-archive-url = “{ $text }” is an archive on the web, and only git repositories are fetched.
source-archive-url-hint = Download it, then name the file.
source-has-secret = This address holds a password or a token, which would end up in lock files.
source-has-secret-hint = Leave it out. git’s credential helper and your SSH keys are used.
source-bad-ref = “{ $name }” cannot be the name of a branch, a tag or a commit.
source-bad-commit = “{ $commit }” is not a commit’s id.
source-path-outside = The path “{ $path }” leads out of the source.

## Fetching

source-unreachable = { $source } could not be reached. git says: { $cause }
source-unreachable-hint = Check the address and the connection.
source-access-hint = Check the address. If the repository is private, make sure that “git clone” can read it without asking for a password.
source-no-ref = { $source } has no branch, tag or commit called “{ $name }”.
source-no-head = { $source } is empty, or has no default branch. Name a branch after #.
source-no-commit = { $source } does not have the version { $commit }.
source-not-git = { $source } is not a git repository.
source-cache-damaged = The cached clone lacks a file. Delete { $path } and fetch again.
source-too-large = The source is over the limit of { $limit } MiB when unpacked.
source-too-many-files = The source is over the limit of { $limit } files.
source-cannot-unpack = “{ $path }” could not be unpacked: { $cause }
source-bad-archive = { $path } is not a zip archive that can be read: { $cause }
source-archive-escapes = { $path } was not unpacked: its entry “{ $entry }” leads out of the archive’s folder.

## What a source holds

source-link-outside = { $path } is a link out of the source, to { $target }.
source-no-prompt = { $name } has no { $file }.
source-no-skills = { $source } has no skills.
source-no-skills-hint = A skill is a folder that holds a SKILL.md.
source-no-such-skill = { $source } has no skill called “{ $name }”.
source-has-hint =
    { $more ->
        [0] It has: { $names }.
       *[other] It has: { $names }, and { $more } more.
    }
source-index-entry = Entry { $position } of skills/index.json has no name that a folder can have.
source-index-missing = skills/index.json lists { $path }, which holds no skill.
source-manifest-broken = { $file } cannot be used: { $cause }
source-manifest-empty = “{ $key }” is empty.
source-manifest-type = “type” is “{ $kind }”, not prompt, code or hybrid.
source-manifest-activation = The default activation is not one of its modes.
source-lists-nothing = { $path } lists nothing, so it was passed over.
source-plugin-skipped = The plugin “{ $plugin }” was passed over. { $cause }
source-plugin-missing = The marketplace has no folder “{ $path }”.
source-plugin-kind = Its source is of the kind “{ $kind }”, and only git repositories are fetched.
source-plugin-local = Its source, { $location }, is not a repository that this marketplace may name.

## The user's sources

source-suggested-anthropic = Anthropic’s skills for documents, design and development.
source-suggested-openai = OpenAI’s catalog of skills for Codex.
source-suggested-superpowers = Ways of working on code: planning, testing and debugging.
source-suggested-vercel = Vercel’s skills for React and the web.
source-built-in-stays = The built-in catalog is part of Skillmark, and cannot be removed.
source-ambiguous = “{ $name }” could mean several of your sources: { $sources }
source-not-added = “{ $name }” is not one of your sources.
source-list-hint = `skillmark source list` shows them.
source-not-fetched = { $source } is not in the cache. Refresh it to fetch it again.
source-offline = { $cause } Using the copy fetched earlier, at { $commit }.
source-typed-path = That is a path on this computer.
source-typed-path-hint = Choose it with “Folder…” or “Archive…”.

## Names

source-name-unknown =
    { $added ->
        [0] “{ $name }” is a name, not a source. The built-in catalog has no such skill, and you have added no other source.
       *[other] “{ $name }” is a name, not a source, and none of your sources has such a skill.
    }
source-name-unknown-hint = Skillmark looks names up nowhere else. Give the skill’s source, as in owner/repo, or add one with `skillmark source add`.
source-name-similar = Did you mean { $names }?
source-name-in-several = Several of your sources have “{ $name }”: { $sources }
source-name-in-several-hint = Name one, as in “{ $source } --skill { $name }”.
source-name-with-skills = “{ $name }” is a name, and --skill chooses among the skills of a source.
source-skill-ambiguous = The source has several different skills called “{ $name }”: { $paths }
source-skill-ambiguous-hint = Name one by its path, as in “--skill { $path }”.
source-unlisted =
    { $count ->
        [one] The skill “{ $name }” is in none of the marketplace’s plugins, and is taken only when it is named.
       *[other] { $count } skills, such as “{ $name }”, are in none of the marketplace’s plugins, and are taken only when they are named.
    }
source-plugins-unfetched =
    { $count ->
        [one] The plugin “{ $name }” lives in another repository, and is fetched only when it is named.
       *[other] { $count } plugins, such as “{ $name }”, live in other repositories, and are fetched only when they are named.
    }

## Judging before installing

source-offer-gone = The source no longer offers this version. Look at the catalog again.
source-no-risk = No risk found
source-extra-server = Adds the MCP server “{ $name }” to an agent’s settings.
source-extra-script = Has a script, { $script }, which runs only if you agree to it.
source-extra-hook = Can add a hook that announces it in every Claude Code session.
source-extra-block = Adds a marked block to AGENTS.md.
source-judging = Judging { $source } at { $commit }, as it would be installed.
source-fetch-hint = If you meant the repository { $url }, add --fetch.

## Export

source-export-title = Export { $name }
source-export-exists = { $path } is already there.
source-export-exists-hint = Choose another name, or replace it with --force.

## Command line

cli-source-added = Added { $source }: { $holds }.
cli-source-removed = Removed { $source }. Skills installed from it stay.
cli-source-would-remove = Would remove { $source }. Skills installed from it would stay.
cli-source-suggested = Well known, and fetched only if you add them with `skillmark source add`
cli-source-none = You have added no source.
cli-source-as-before = not refreshed
cli-source-moved = was at { $commit }
cli-source-same = nothing new
cli-source-skills =
    { $count ->
        [one] 1 skill
       *[other] { $count } skills
    }
cli-source-plugins =
    { $count ->
        [one] 1 plugin not fetched
       *[other] { $count } plugins not fetched
    }
cli-source-at = at { $commit }
cli-source-ask-fetch = There is no such folder. Fetch { $url }? [y/N]
cli-source-read-only = { $source } is not a folder, and --fix, --run, --changed and --base work on your own folders.
cli-search-hint = Only your sources are searched. `skillmark source list` shows them, and some to add.
cli-search-plugin = a plugin in { $address }, fetched when you install it
cli-search-total =
    { $total ->
        [0] No skill matches.
        [one] 1 skill.
       *[other] { $total } skills.
    }{ $more ->
        [0] {""}
       *[other] {" "}{ $more } not shown.
    }
cli-search-installed = installed
cli-search-risk =
    { $more ->
        [0] { $label }
       *[other] { $label } and { $more } more
    }
cli-search-cost = about { $always } tokens always, { $used } when used
cli-search-overlap = Overlaps with your { $name } ({ $percent }% of their words)
cli-search-namesake = You have another skill with this name
cli-exported =
    { $count ->
        [one] Wrote { $path } with 1 file.
       *[other] Wrote { $path } with { $count } files.
    }
cli-export-left-out = { $path } was left out: it is private, or a link out of the skill.

## The window’s choosers

picker-source-folder = Choose a folder of skills
picker-source-archive = Choose a .zip or .skill file
picker-export = Export the skill
picker-patch = Save the patch
