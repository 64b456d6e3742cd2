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
yaml-alias-loop = an alias refers to the value that holds it

## Frontmatter

frontmatter-unreadable = SKILL.md could not be read. { $cause }
frontmatter-absent = It has no frontmatter.
frontmatter-not-first = A blank line comes before the frontmatter.
frontmatter-unclosed = The frontmatter has no closing “---” line.
frontmatter-not-yaml = The frontmatter is not valid YAML at line { $line }: { $cause }.
frontmatter-not-a-map = The frontmatter is not a list of “key: value” fields.
