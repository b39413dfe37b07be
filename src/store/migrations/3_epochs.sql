-- Stored format 3.

-- A server of format 2 does not check the format. With these new names it cannot start, and one
-- that is running can neither read nor change a game.
DROP VIEW links;
ALTER TABLE feed RENAME TO feed_head;
ALTER TABLE games RENAME COLUMN token TO party_token;
ALTER TABLE games RENAME COLUMN changed TO place;
ALTER TABLE deleted RENAME COLUMN changed TO place;
ALTER TABLE lanes RENAME COLUMN link TO lane_id;
ALTER TABLE changes RENAME COLUMN receipt TO idempotency_key;
ALTER TABLE receipts RENAME TO idempotency_records;
ALTER TABLE idempotency_records RENAME COLUMN receipt TO idempotency_key;
-- From format 1, upgrade.rs has more to do first.
UPDATE feed_head SET format = 3 WHERE format = 2;

-- The credential that a change was made with, as in credential.rs.
ALTER TABLE changes ADD COLUMN made_by TEXT;
-- A lane that has an id gets one when its link is next asked for.
ALTER TABLE lanes ADD COLUMN sensor_token TEXT;

-- Whose game it was, once that game is deleted.
ALTER TABLE idempotency_records ADD COLUMN party BIGINT;

-- Each writing connection begins a random epoch, which names the places in the feed from there on.
-- After a restore, a place that is given out again therefore has another epoch.
CREATE TABLE epochs (
    after_place BIGINT PRIMARY KEY,
    epoch       BIGINT NOT NULL
);

-- The party that went to `moved_to`. Format 2 did not say, so it is the one there now, if it has moved.
ALTER TABLE lanes ADD COLUMN moved_party BIGINT;
UPDATE lanes SET moved_party = (
    SELECT min(g.party)
    FROM lanes there JOIN games g ON g.party = there.party JOIN changes c ON c.game = g.opened
    WHERE there.lane = lanes.moved_to AND c.record LIKE '{"move"%'
);

-- What an id in a path stands for. `lane` is null for a game's own id.
CREATE VIEW resolved_ids (path_id, lane, moved_to, lane_token, sensor_token, opened, id, party_token, party, version, at) AS
SELECT g.id, CAST(NULL AS BIGINT), CAST(NULL AS BIGINT), CAST(NULL AS TEXT), CAST(NULL AS TEXT),
       g.opened, g.id, g.party_token, g.party, g.version,
       (SELECT c.at FROM changes c WHERE c.game = g.opened AND c.version = g.version)
FROM games g
UNION ALL
SELECT l.lane_id, l.lane,
       (SELECT there.lane FROM lanes there WHERE there.lane = l.moved_to AND there.party = l.moved_party),
       l.token, l.sensor_token, g.opened, g.id, g.party_token, g.party, g.version,
       (SELECT c.at FROM changes c WHERE c.game = g.opened AND c.version = g.version)
FROM lanes l LEFT JOIN games g ON g.opened = l.game;
