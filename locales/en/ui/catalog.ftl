## The Catalog

catalog = Catalog
catalog-search = Search your sources
catalog-view = Show
catalog-source = Source
catalog-all-sources = All sources
catalog-total =
    { $count ->
        [one] 1 skill
       *[other] { $count } skills
    }
catalog-only-built-in = These skills come with Skillmark. Add a source to find more.
catalog-see-suggested = See well-known sources
catalog-no-matches = Only the sources that you have added are searched.
catalog-more = Show more ({ $rest } left)
catalog-install-all = Install all { $count }…
catalog-plugins = Plugins in other repositories
catalog-plugins-text = Their skills show once they are fetched
catalog-fetch = Fetch
catalog-fetch-named = Fetch { $name }

## A skill before it is installed

offer-install = Install…
offer-add-agents = Add agents…
offer-faulty = Cannot be installed
offer-risk =
    { $more ->
        [0] { $label }
       *[other] { $label } +{ $more }
    }
offer-cost = About { $always } in every conversation, and { $used } more when it is used
offer-no-overlap = No overlap with your skills
offer-namesake = You have a skill with this name
offer-overlap = Overlaps with your { $name } ({ $share })
offer-overlaps = Among your skills
offer-see-mine = See yours
offer-findings = What the audit flags
offer-to-do = What keeps it from the next level
offer-extras = Comes with
offer-folder = Folder
offer-plugin = Plugin

## Sources

sources = Sources
sources-yours = Your sources
sources-suggested = Well-known sources
sources-suggested-text = Nothing is fetched until you add one
sources-kind =
    { $kind ->
        [git] Git repository
        [folder] Folder
        [archive] Archive
       *[built_in] Part of Skillmark
    }
sources-pinned = at { $commit }
sources-fetched = fetched { $time }
sources-problems =
    { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
sources-refresh = Refresh
sources-refresh-named = Refresh { $name }
sources-refresh-all = Refresh all
sources-remove-title = Remove the source { $name }?
sources-remove-text = Skills that you installed from it stay, and can still be updated.
sources-fetching = Fetching { $source }…
sources-stop = Stop
sources-add-open = Add source
sources-add-title = Add a source
sources-add = Add
sources-add-named = Add { $name }
sources-address = Address
sources-address-example = owner/repo
sources-address-hint = owner/repo, a git URL, or the address of a folder on GitHub. Adding it installs nothing.
sources-local = Or from this computer:
sources-pick-folder = Folder…
sources-pick-archive = Archive…
