-- SQLite and PostgreSQL both run this. Databases hold its checksum, so a change needs a new file.

-- One row. Every write locks it first, so that servers take turns.
CREATE TABLE usage (
    posts BIGINT NOT NULL,
    leaderboard_bytes BIGINT NOT NULL,
    sync_bytes BIGINT NOT NULL
);
INSERT INTO usage VALUES (0, 0, 0);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);

-- Every run that was posted, so that a copy is known.
CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    -- NULL once the operator has removed the run.
    player BIGINT,
    assisted BIGINT NOT NULL,
    -- NULL unless the run is on a board.
    replay TEXT
);
CREATE INDEX runs_by_player ON runs (player);

-- Each player's best run on each board.
CREATE TABLE entries (
    player BIGINT NOT NULL,
    board TEXT NOT NULL,
    -- The order of the board: higher scores first, then earlier posts.
    standing BIGINT NOT NULL,
    score BIGINT NOT NULL,
    day TEXT NOT NULL,
    run TEXT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX entries_in_order ON entries (board, standing);

-- How many entries have each score. A rank is a sum over scores, however many players there are.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, score)
) /* WITHOUT ROWID */;

CREATE TABLE syncs (
    key_hash TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    -- In days since 1970.
    last_used BIGINT NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX syncs_by_age ON syncs (last_used);
