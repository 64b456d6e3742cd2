## Library

library-search = Search skills
library-search-placeholder = Search names, descriptions, text
layout = Layout
layout-cards = Cards
layout-table = Table

attention-wont-load =
    { $count ->
        [one] 1 skill won’t load.
       *[other] { $count } skills won’t load.
    }
attention-risky =
    { $count ->
        [one] 1 skill has a risk to look at.
       *[other] { $count } skills have risks to look at.
    }
attention-stale =
    { $count ->
        [one] 1 skill has changed since it was measured.
       *[other] { $count } skills have changed since they were measured.
    }
attention-action = See why

library-filter = Filter
filter-all = All
filter-stale = Stale
filter-wont_load = Won’t load
filter-risky = Risks
filter-never_used = Never used
filter-to_review = To review
filter-mine = Mine
filter-installed = Installed
any-level = Any level

library-sort = Sort
sort-attention = Needs attention first
sort-name = By name
sort-level = Highest level first
sort-tokens = Largest first
sort-modified = Newest first

column-name = Name
column-status = Status
column-next = Next step

no-description = No description
card-tokens = { $tokens } tokens
usage = Usage
usage-unknown = unknown
usage-unknown-text = unknown: no transcripts
usage-uses =
    { $count ->
        [0] never used
       *[other] used { $count }×
    }
usage-last = { $uses }, last on { $day }
sample-data = Sample data
mark-agents = { $count } agents
mark-copies = { $count } copies
mark-drifted =
    { $count ->
        [one] 1 copy differs
       *[other] { $count } copies differ
    }
mark-installed = installed
mark-nested = { $count } inside
mark-plugin = plugin { $name }
nested-all = See all { $count }…

welcome-title = No skills found yet
welcome-text = Skillmark looked in the folders that your agents read. Open or drop a folder that holds skills, or look around with a few examples.
open-folder = Open a folder
try-examples = Try the examples
no-matches-title = No skill matches
no-matches-text = Try fewer words, or another filter.
clear-filters = Clear filters
empty-group-title = No skills here
empty-group-text = A skill is a folder with a SKILL.md. One that is added here shows up at once.

## Inbox

inbox-empty-title = Nothing needs you
inbox-empty-text = Risks, changes by other tools, stale results, skills that won’t load and goldens to review show up here.
inbox-snoozed = Snoozed ({ $count })
snooze = Snooze { $name }
snooze-day = Snooze for a day
snooze-week = Snooze for a week
snooze-month = Snooze for a month
snoozed-until = until { $day }
wake = Wake
wake-named = Wake { $name }
