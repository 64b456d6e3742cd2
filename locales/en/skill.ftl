## Reading files

cannot-read = It cannot be read: { $cause }
file-missing = The file is missing.
not-a-regular-file = It is not a regular file, so it was not opened.
not-text = It is not a text file.
link-dangling = The link points to { $target }, which does not exist.
link-unusable = The link to { $target } cannot be followed: { $cause }
link-loop = The link loops back to a folder above it, so it was not followed.

limit-file-size = It is over the limit of { $limit } MiB, so it was not read.
limit-skill-text = The skill is over the limit of { $limit } MiB of text, so this file was not read.
limit-files = The skill is over the limit of { $limit } files, so the rest were not read.
limit-frontmatter = The frontmatter is over the limit of { $limit } KiB, so it was not read.
limit-yaml-depth = nested past the limit of { $limit } levels
limit-yaml-size = over the limit of { $nodes } values or { $size } MiB once aliases are expanded
yaml-wide-space = a no-break or full-width space follows the colon, where a plain space must
yaml-alias-loop = an alias refers to the value that holds it

## Frontmatter

frontmatter-unreadable = SKILL.md could not be read. { $cause }
frontmatter-absent = It has no frontmatter.
frontmatter-not-first = A blank line comes before the frontmatter.
frontmatter-unclosed = The frontmatter has no closing “---” line.
frontmatter-not-yaml = The frontmatter is not valid YAML at line { $line }: { $cause }.
frontmatter-not-a-map = The frontmatter is not a list of “key: value” fields.

## Finding skills

limit-depth = It is more than { $limit } folders deep, so it was not searched.
config-broken = It could not be understood, so what it sets is not shown: { $cause }
at-line = { $cause } on line { $line }
plugin-missing = The plugin { $plugin } is listed as installed here, but the folder is missing.

## Why an agent does not load a skill

defect-wrong-case = The file is named { $file }; agents look for SKILL.md.
defect-utf16 = SKILL.md is saved as UTF-16; agents read UTF-8.
defect-bom = SKILL.md starts with a byte-order mark.
defect-no-name = It has no name.
defect-no-description = It has no description.
defect-long-name = Its name is longer than 64 characters.
defect-linked-file = SKILL.md is a link to another file.
unloadable-no-folder = SKILL.md needs a folder of its own.
unloadable-too-deep = It is nested deeper than this agent looks ({ $depth ->
        [one] one folder
       *[other] { $depth } folders
    }).
unloadable-dot-folder = This agent skips folders whose names start with a dot.
off-in-settings = It is turned off in { $file }.
off-plugin = The plugin { $plugin } is turned off in { $file }.
off-plugin-default = The plugin { $plugin } is off until it is turned on.
shadowed-by = { $path } has the same name and wins.

## What holds back a skill that loads

caveat-manual = It runs only when you call it by name.
caveat-name-only = The model sees its name, not its description.
caveat-first-line = { $cause } The model sees its first line in place of a description.
caveat-untested = { $cause } This agent may not use it.
caveat-one-project = Its plugin is installed only for { $project }.
caveat-shadowed-in-project = { $path } has the same name and wins in that project.
caveat-same-name = { $path } has the same name; the agent uses only one of them.

tree-unreadable = Cannot take { $path }: { $cause }
tree-link-outside = It is a link to { $target }, which is outside the source.
tree-too-large = Its files come to more than the limit of { $limit } MiB.
tree-name-not-unicode = Its name is not valid Unicode.
