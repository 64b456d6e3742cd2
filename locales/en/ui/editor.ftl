## The code editor's own controls. It fills in $count and $line later, so they cannot select a variant.

code-find = Find
code-replacement = Replace with
code-next = Next
code-previous = Previous
code-select-all = Select all
code-match-case = Match case
code-pattern = Regular expression
code-whole-words = Whole words
code-replace = Replace
code-replace-all = Replace all
code-close = Close
code-go-to-line = Go to line
code-go = Go
code-unchanged-lines = { $count } unchanged lines
code-control-character = Control character

## For a screen reader

# Read as: Current match. TEXT on line 12.
code-current-match = Current match
code-on-line = on line
code-replaced-matches = Replaced { $count } matches
code-replaced-on-line = Replaced the match on line { $line }
code-selection-deleted = Selection deleted
