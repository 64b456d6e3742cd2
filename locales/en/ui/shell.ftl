# Keys that end in a value of a generated type, such as filter-wont_load, keep its spelling.

## Everywhere

app-name = Skillmark
about = About
agents = Agents
back = Back
cancel = Cancel
close = Close
dismiss = Dismiss
level = Level
loading = Loading…
modified = Modified
notices = Notices
open = Open
remove = Remove
remove-named = Remove { $name }
search-clear = Clear search
show-rest = Show { $rest } more
show-some-more = Show { $step } more of { $rest }
skills = Skills
tokens = Tokens
try-again = Try again
version = Version

date-unknown = Unknown
size-bytes = { $size } B
size-kib = { NUMBER($size, maximumFractionDigits: 1) } KiB
size-mib = { NUMBER($size, maximumFractionDigits: 1) } MiB

## Sidebar

sidebar = Main
inbox = Inbox
library = Library
settings = Settings
plugins = Plugins
projects = Projects
add-folder = Add a folder
scan-searching = Looking for skills…
scan-reading = Reading skills…
scan-count = { $done } of { $total }
drop-title = Drop a folder to add it
drop-text = Skillmark finds every skill inside and keeps watching.

## Search and commands

palette = Search and commands
palette-placeholder = Find a skill or run a command
palette-keys = Ctrl K
palette-keys-mac = ⌘ K
palette-commands = Commands
palette-search = Search the Library for “{ $search }”
go-to = Go to { $place }
use-theme = Theme: { $theme }
