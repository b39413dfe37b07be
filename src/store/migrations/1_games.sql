-- One schema for SQLite and PostgreSQL. Never edit a migration: add another, and only add.

CREATE TABLE games (
    -- Microseconds since 1970, nudged to be unique. It is the key and the order of the list.
    opened   BIGINT PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    token    TEXT NOT NULL,
    version  BIGINT NOT NULL,
    -- What the list filters on. All of it follows from the changes.
    lane     BIGINT,
    finished BIGINT NOT NULL,
    ref      TEXT
);
CREATE INDEX games_by_lane ON games (lane, opened);
CREATE INDEX games_by_status ON games (finished, opened);
CREATE INDEX games_by_lane_and_status ON games (lane, finished, opened);
CREATE INDEX games_by_ref ON games (ref, opened);

CREATE TABLE changes (
    game    BIGINT NOT NULL REFERENCES games (opened) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    at      BIGINT NOT NULL,
    -- JSON, as in record.rs.
    record  TEXT NOT NULL,
    PRIMARY KEY (game, version)
);

-- Successes that came with an Idempotency-Key, and the game and version that answered each.
CREATE TABLE receipts (
    scope       TEXT NOT NULL,
    name        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    -- Null for a deletion by a lane's id, which must outlive its game.
    game        BIGINT REFERENCES games (opened) ON DELETE CASCADE,
    version     BIGINT NOT NULL,
    PRIMARY KEY (scope, name)
);
CREATE INDEX receipts_by_game ON receipts (game);

CREATE TABLE lanes (
    lane  BIGINT PRIMARY KEY,
    -- The latest game to arrive. It is the lane's only while its own row agrees.
    game  BIGINT REFERENCES games (opened) ON DELETE SET NULL,
    link  TEXT UNIQUE,
    token TEXT
);

-- What an id in a path stands for, and the tokens that go with it.
CREATE VIEW links (link, game, version, game_token, lane_token) AS
SELECT games.id, games.opened, games.version, games.token, lanes.token
FROM games LEFT JOIN lanes ON lanes.lane = games.lane AND lanes.game = games.opened
UNION ALL
SELECT lanes.link, games.opened, games.version, games.token, lanes.token
FROM lanes LEFT JOIN games ON games.opened = lanes.game AND games.lane = lanes.lane;
