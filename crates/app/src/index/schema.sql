BEGIN IMMEDIATE;

-- What each skill's files say, so that unchanged ones are not read again.
CREATE TABLE IF NOT EXISTS assessments (folder BLOB PRIMARY KEY, assessment TEXT NOT NULL);

-- Narrow, so that filtering and sorting read few pages. The card itself is in `entries`.
CREATE TABLE IF NOT EXISTS cards (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  attention INTEGER NOT NULL,
  level INTEGER,
  tokens INTEGER,
  modified INTEGER NOT NULL,
  tags TEXT NOT NULL,
  words TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS cards_by_attention ON cards (attention, name);
CREATE INDEX IF NOT EXISTS cards_by_name ON cards (name);

-- Everything with a page, also nested skills and copies that have no card of their own.
CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, digest INTEGER NOT NULL, entry TEXT NOT NULL);

-- The sidebar's counts and the Inbox's rows.
CREATE TABLE IF NOT EXISTS summaries (name TEXT PRIMARY KEY, summary TEXT NOT NULL);

CREATE VIRTUAL TABLE IF NOT EXISTS bodies USING fts5 (body, content = '', contentless_delete = 1);
CREATE TABLE IF NOT EXISTS body_versions (id INTEGER PRIMARY KEY, version TEXT NOT NULL);

PRAGMA user_version = 1;
COMMIT;
