# Choosing a language, and how pieces of text are put together in it.

language-unknown = “{ $text }” is not a language that Skillmark speaks. Choose from { $known }.

# Between the items of a list, between clauses that may hold lists, and between sentences.
between-items = { ", " }
between-clauses = { "; " }
between-sentences = { " " }

desktop-needs-language = --lang needs a language: en, zh or ja.

## A stored audit, read again

stored-audit-unknown = It is not a scorecard, or its version is unknown.
stored-audit-hint = Give a report of `skillmark audit --json`, or a <name>.scorecard.json.
stored-audit-format = A stored audit can be shown as text or as JSON only.
stored-audit-note = { $count ->
    [one] 1 stored scorecard
   *[other] { $count } stored scorecards
  }. The files may have changed since.

# For other messages. In English an id, such as `triggers` or `skill`, is its own word.
kind-of-run = { $kind }
kind-of-item = { $kind }
