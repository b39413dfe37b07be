-- Stored format 2. upgrade.rs then fills in what only the engine can work out.

DROP VIEW links;

-- The new name also stops a server that knows only format 1 from adding games.
ALTER TABLE games RENAME COLUMN finished TO is_finished;
-- The `opened` of the party's first game.
ALTER TABLE games ADD COLUMN party BIGINT NOT NULL DEFAULT 0;
-- The place of its latest change in the feed.
ALTER TABLE games ADD COLUMN changed BIGINT NOT NULL DEFAULT 0;
UPDATE games SET party = old.party, changed = old.place
FROM (
    SELECT opened AS game, min(opened) OVER (PARTITION BY token) AS party,
           row_number() OVER (ORDER BY opened) AS place
    FROM games
) AS old
WHERE old.game = games.opened;
CREATE INDEX games_by_party ON games (party);
CREATE INDEX games_by_change ON games (changed);

-- One row. Every write starts by raising `last`, so places in the feed are in the order of commits.
CREATE TABLE feed (
    last   BIGINT NOT NULL,
    format BIGINT NOT NULL
);
INSERT INTO feed SELECT count(*), 1 FROM games;

CREATE TABLE deleted (
    changed BIGINT PRIMARY KEY,
    id      TEXT NOT NULL
);

-- A receipt is the digest of an Idempotency-Key, and a fingerprint that of its request. A request
-- that made one change to one game keeps them in that change's row.
ALTER TABLE changes ADD COLUMN receipt BIGINT;
ALTER TABLE changes ADD COLUMN fingerprint BIGINT;
CREATE INDEX changes_by_receipt ON changes (receipt) WHERE receipt IS NOT NULL;

-- Any other request keeps them here, with the game and version that answered it.
DROP INDEX receipts_by_game;
ALTER TABLE receipts RENAME TO format_1_receipts;
CREATE TABLE receipts (
    receipt     BIGINT PRIMARY KEY,
    fingerprint BIGINT NOT NULL,
    -- Null once the game is deleted. The receipt then stays until it is a day old.
    game        BIGINT REFERENCES games (opened) ON DELETE CASCADE,
    version     BIGINT NOT NULL,
    at          BIGINT NOT NULL,
    is_opening  BIGINT NOT NULL
);
CREATE INDEX receipts_by_game ON receipts (game, at);

-- Every ref that a game or one of its players has ever had. `is_player` marks a player's present one.
CREATE TABLE refs (
    ref       TEXT NOT NULL,
    game      BIGINT NOT NULL REFERENCES games (opened) ON DELETE CASCADE,
    is_player BIGINT NOT NULL,
    PRIMARY KEY (ref, game)
);
CREATE INDEX refs_by_game ON refs (game);

-- `game` and `party` are now null exactly when the lane is vacant.
ALTER TABLE lanes ADD COLUMN party BIGINT;
ALTER TABLE lanes ADD COLUMN moved_to BIGINT;
UPDATE lanes SET moved_to = (SELECT lane FROM games WHERE opened = lanes.game AND lane <> lanes.lane);
UPDATE lanes SET game = NULL WHERE moved_to IS NOT NULL;
UPDATE lanes SET party = (SELECT party FROM games WHERE opened = lanes.game);
CREATE INDEX lanes_by_party ON lanes (party);

-- What an id in a path stands for. `lane` is null for a game's own id.
CREATE VIEW links (link, lane, moved_to, lane_token, opened, id, token, party, version) AS
SELECT id, CAST(NULL AS BIGINT), CAST(NULL AS BIGINT), CAST(NULL AS TEXT), opened, id, token, party, version
FROM games
UNION ALL
SELECT link, lanes.lane, moved_to, lanes.token, opened, id, games.token, games.party, version
FROM lanes LEFT JOIN games ON opened = game;
