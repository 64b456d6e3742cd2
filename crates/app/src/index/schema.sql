BEGIN IMMEDIATE;

-- What each skill's files say, so that unchanged ones are not read again.
CREATE TABLE IF NOT EXISTS assessments (folder BLOB PRIMARY KEY, assessment TEXT NOT NULL);

-- Narrow, so that filtering and sorting read few pages. The card itself is in `entries`.
CREATE TABLE IF NOT EXISTS cards (
  -- Its row in `bodies`. Ids are far apart, and would make that table six times as large.
  number INTEGER PRIMARY KEY,
  id INTEGER NOT NULL UNIQUE,
  name TEXT NOT NULL,
  attention INTEGER NOT NULL,
  level INTEGER,
  tokens INTEGER,
  modified INTEGER NOT NULL,
  filters INTEGER NOT NULL,
  tags TEXT NOT NULL,
  words TEXT NOT NULL
);
-- All that a query without a search needs, in the usual order.
CREATE INDEX IF NOT EXISTS cards_by_attention
  ON cards (attention, name, id, filters, level, tokens, modified, tags);

-- Everything with a page, also nested skills and copies that have no card of their own.
CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, digest INTEGER NOT NULL, entry TEXT NOT NULL);

-- The entries' Inbox rows.
CREATE TABLE IF NOT EXISTS notices (entry INTEGER NOT NULL, key TEXT NOT NULL, folder TEXT NOT NULL, notice TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS notices_by_entry ON notices (entry, key);

-- The sidebar's counts, and the Inbox rows of no entry.
CREATE TABLE IF NOT EXISTS summaries (name TEXT PRIMARY KEY, summary TEXT NOT NULL);

-- `terms.rs` splits and folds the text, so the tokenizer must keep each term whole.
CREATE VIRTUAL TABLE IF NOT EXISTS bodies USING fts5 (
  terms,
  content = '', contentless_delete = 1, detail = none, tokenize = ascii
);
-- Room for a whole batch, which is then sorted and written once.
INSERT INTO bodies (bodies, rank) VALUES ('hashsize', 16000000);
CREATE TABLE IF NOT EXISTS body_versions (number INTEGER PRIMARY KEY, version TEXT NOT NULL);

PRAGMA user_version = 1;
COMMIT;
