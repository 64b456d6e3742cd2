# Words that the window, the tray and the command line share.

level-none = Below standard
level-skill = Skill
level-tested = Tested
level-superskill = Superskill
level-tested-never-run = Tested · never run

verdict-current = Current
verdict-incomplete = Incomplete
verdict-stale = Stale
verdict-absent = Not tied to these files

load-state-active = Active
load-state-disabled = Disabled
load-state-shadowed = Shadowed
load-state-unloadable = Won’t load

approval-state-unapproved = Not approved
approval-state-sealed = Sealed
approval-state-unverified = Unverified
approval-state-void = Void
approval-state-broken = Unreadable approval
