-- Every key, id and origin is a fingerprint: no path and no text of a conversation is kept.

CREATE TABLE bookmarks (
    transcript  INTEGER PRIMARY KEY,
    size        INTEGER NOT NULL,
    modified    INTEGER NOT NULL,
    offset      INTEGER NOT NULL,
    sample      INTEGER NOT NULL,
    reached_end INTEGER NOT NULL
);

-- Rows stay when their transcript is deleted.
CREATE TABLE uses (
    transcript INTEGER NOT NULL,
    id         INTEGER NOT NULL,
    origin     INTEGER NOT NULL,
    agent      TEXT NOT NULL,
    skill      TEXT NOT NULL,
    at         INTEGER,
    PRIMARY KEY (transcript, id)
) WITHOUT ROWID;

CREATE INDEX uses_by_skill ON uses (agent, skill, origin, at);

-- The agents whose transcripts have all been read at least once, and that had any.
CREATE TABLE covered (agent TEXT PRIMARY KEY) WITHOUT ROWID;
