## Context

context = Context
context-agent = Agent
context-project = Project
context-no-project = Outside any project
context-views = Show
context-search = Filter by name
view-listing = Listing
view-unused = Never used
view-off = Turned off
view-clashes = Name clashes
view-overlaps = Overlaps
count-or-more = { $count }+

over-budget-headline = { $text }.
over-budget =
    Its listing is over budget{ $count ->
        [0] {""}
        [one] , and 1 skill is never used
       *[other] , and { $count } skills are never used
    }.
budget = Budget
estimate = Estimate
characters = characters
chart-in-full = In full
chart-sent = Sent
chart-built-in = Built into the agent
chart-budget = Budget: { $limit } characters, { $source }
chart-slice =
    { $count ->
        [one] { $name }
       *[other] { $count } smaller skills
    }: { $amount } characters
fate =
    { $count } { $fate ->
       *[described] described
        [named] by name only
        [cut] cut short
        [undescribed] without a description
        [dropped] dropped
        [hidden] not listed
    }

trim-review = Review a trim
trim-size = Characters in full, of { $limit }
trim-squeezed = Skills that lose text to the budget

column-listed = Listed as
column-cost = Characters sent
column-why = Why
column-switch = Switch
cost-of = { $cost } of { $wanted }
listed-described = Described
listed-cut = Cut short
listed-name_only = Name only
listed-dropped = Dropped
listed-hidden = Not listed

select-all = Select all
select-named = Select { $name }
selection = Selection
selection-count = { $count } selected
selection-clear = Clear

off-none = Nothing is turned off in { $agent }
unused-none = Every listed skill has been used
unused-unknown-title = Usage is unknown
unused-unknown-text = No transcripts of { $agent } were found, or counting is turned off in Settings.
unloadable-none = No skill fails to load
clashes-none = No two skills share a name
clash-wins = Wins
clash-loses = Loses
clash-tied = Tied

overlaps-none = No two descriptions overlap
overlaps-text = These installed skills compete for the same requests. A near miss is a trigger eval: a request for one skill that should not fire the other.
overlaps-omitted =
    At least { $count ->
        [one] 1 more pair is
       *[other] { $count } more pairs are
    } not shown.
overlap-alike = alike
near-miss = Should not fire it: “{ $query }”
near-miss-add = Add near miss
near-miss-add-named = Add near miss for { $other } to { $name }
near-miss-added = In its triggers

## Switching skills

switch-named = { $label }: { $position }
switch-at-on = On
switch-at-off = Off
switch-at-name_only = Name only
switch-at-manual_only = Manual only
switch-to-on = Turn on
switch-to-off = Turn off
switch-to-name_only = List by name only
switch-to-manual_only = Make manual only
switch-title =
    { $position ->
       *[on] Turn on
        [off] Turn off
        [name_only] List
        [manual_only] Let only you start
    } { $count ->
        [one] this skill
       *[other] { $count } skills
    }{ $position ->
        [name_only] {" "}by name only
       *[other] {""}
    }?
switch-switched = Changes in { $agent }
switch-siblings =
    { $count ->
        [one] 1 more skill switches too, as it shares
       *[other] { $count } more skills switch too, as they share
    } a plugin or a name
switch-blocked = Cannot be switched
switch-unchanged = Already as you ask
switch-keeps-rest = Everything else in the settings stays as it is, comments too. You can undo this.
switch-nothing = Nothing needed changing
done = Done
undo = Undo
undone = Undone
