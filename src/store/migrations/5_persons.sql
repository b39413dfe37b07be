-- Stored format 5, in which each player is stored with the number of their person.

-- With these new names, a server of format 4 that is running can neither read nor change a game.
DROP VIEW path_ids;
ALTER TABLE changes RENAME COLUMN record TO record_json;

-- The records are rewritten next. Until that is done, `records_format` says what they are in.
ALTER TABLE feed_head ADD COLUMN records_format BIGINT NOT NULL DEFAULT 0;
UPDATE feed_head SET records_format = format, format = 5;

-- Whom an erasure by ref has passed over so far. Its last step reports and removes these.
CREATE TABLE kept_names (
    ref    TEXT NOT NULL,
    game   BIGINT NOT NULL REFERENCES games (opened) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (ref, game, player)
);

-- What an id in a path stands for. `lane` is null for a game's own id.
CREATE VIEW id_targets (path_id, lane, moved_to, lane_token, sensor_token, opened, id, party_token, party, version, made_at) AS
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
