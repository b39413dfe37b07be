-- Stored format 4.

-- A server of format 3 checks the format only as it starts. With these new names, one that is
-- running can neither read nor change a game or a lane's tokens.
DROP VIEW resolved_ids;
ALTER TABLE changes RENAME COLUMN at TO made_at;
ALTER TABLE lanes RENAME COLUMN token TO lane_token;

-- These are positions in the feed.
ALTER TABLE games RENAME COLUMN place TO position;
ALTER TABLE deleted RENAME COLUMN place TO position;
ALTER TABLE epochs RENAME COLUMN after_place TO after_position;

-- PostgreSQL refuses to update a published table that has no key, and SQLite cannot add one.
ALTER TABLE feed_head RENAME TO format_3_feed_head;
CREATE TABLE feed_head (
    only_row      BIGINT PRIMARY KEY,
    last_position BIGINT NOT NULL,
    format        BIGINT NOT NULL
);
-- From format 1, the engine has more to do first.
INSERT INTO feed_head SELECT 1, last, CASE format WHEN 3 THEN 4 ELSE format END FROM format_3_feed_head;
DROP TABLE format_3_feed_head;

-- What an erasure left alone, as JSON, since nothing else can say so afterwards. It holds no names.
ALTER TABLE idempotency_records ADD COLUMN answer TEXT;

-- What an id in a path stands for. `lane` is null for a game's own id.
CREATE VIEW path_ids (path_id, lane, moved_to, lane_token, sensor_token, opened, id, party_token, party, version, made_at) AS
SELECT g.id, CAST(NULL AS BIGINT), CAST(NULL AS BIGINT), CAST(NULL AS TEXT), CAST(NULL AS TEXT),
       g.opened, g.id, g.party_token, g.party, g.version,
       (SELECT c.made_at FROM changes c WHERE c.game = g.opened AND c.version = g.version)
FROM games g
UNION ALL
SELECT l.lane_id, l.lane,
       (SELECT there.lane FROM lanes there WHERE there.lane = l.moved_to AND there.party = l.moved_party),
       l.lane_token, l.sensor_token, g.opened, g.id, g.party_token, g.party, g.version,
       (SELECT c.made_at FROM changes c WHERE c.game = g.opened AND c.version = g.version)
FROM lanes l LEFT JOIN games g ON g.opened = l.game;
