## Counting uses

usage-not-stored = The counts in { $path } cannot be kept up to date: { $cause }
usage-newer-format = a newer Skillmark wrote the file.
usage-transcript-unreadable = This transcript cannot be read to its end, so uses may be missing: { $cause }
usage-uses =
    { $count ->
        [0] not used
        [one] 1 use
       *[other] { $count } uses
    }
usage-last = last { $date }
usage-unknown = unknown
usage-no-transcripts = Use is unknown, for want of transcripts that Skillmark can read, in: { $agents }.
usage-off = Counting uses is switched off. No transcript is read, and no counts are kept.
usage-off-hint = `skillmark settings read-usage true` switches it on.

## Switching skills on and off

switch-summary-on = Enable { $skills } in { $agents }
switch-summary-off = Disable { $skills } in { $agents }
switch-summary-name-only = List { $skills } by name only in { $agents }
switch-summary-manual-only = Make { $skills } manual-only in { $agents }
switch-summary-mixed = Switch { $skills } in { $agents }
switch-summary-in = { $summary }, for { $project }
switch-skill-count = { $count } skills
switch-more-lines =
    { $count ->
        [one] … and 1 more line
       *[other] … and { $count } more lines
    }
switch-project-overrides = { $skill } stays as it is in one project, where { $file } decides.
switch-done = Done: { $summary }
switch-would = Dry run: { $summary }
switch-siblings = These switch too, as they share a plugin or a name
switch-unchanged = Already so
switch-not-switched = Not switched
switch-undo-hint = `skillmark undo { $id }` takes it back.

switch-agent-unknown = No agent is called { $agent }.
switch-agent-unknown-hint = Known agents include: { $agents }.
switch-no-agent = No agent on this computer loads { $skill }, so there is nothing to switch.
switch-blocked = { $skill }: { $reason }
switch-not-loaded = { $agent } does not load it here.
switch-refused-by-agent = { $agent } cannot load it, whatever its switch says: { $cause }
switch-only-on-off = { $agent } can only turn a skill on or off.
switch-plugin-only-on-off = A plugin’s skills can only be turned on or off, together with their plugin.
switch-not-per-project = { $agent } cannot switch this skill for one project, only for all of them.
switch-overridden = A rule in { $file } would win over the change. Change it there.
switch-settings-broken = { $file } is left as it is. { $cause }
switch-none =
    { $agent } has no switch that Skillmark can set. To hide the skill from it, move { $path } out of its folder. { $count ->
        [0] No other agent would lose it.
       *[other] It would then be gone from { $others } too.
    }
