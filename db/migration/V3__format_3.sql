-- Storage format 3. Runs on H2 and PostgreSQL. Once released this file never changes: add a migration.

-- Matches, and what counts.

ALTER TABLE match_seats ADD COLUMN ended_at TIMESTAMP(3) WITH TIME ZONE;
UPDATE match_seats t
SET ended_at = (SELECT s.updated_at FROM game_summaries s WHERE s.game_id = t.game_id AND s.status <> 'playing');
CREATE INDEX match_seats_by_ending ON match_seats (player_id, ended_at);
COMMENT ON COLUMN match_seats.ended_at IS 'When the match ended. Null while it goes on.';
COMMENT ON COLUMN unranked_games.reason IS 'rules if it is no contest, friendly, unplayed if a seat never moved, or flawed if it failed its audit in a rebuild or a restore.';

-- Format 2 holds wrong ratings for more than two seats. Without these rows they are worked out again.
DELETE FROM rated_until;
COMMENT ON COLUMN rated_meetings.games IS 'Their games on that day, up to the limit.';

-- Decisions that a restore does not undo.

ALTER TABLE accounts ADD COLUMN renamed_at TIMESTAMP(3) WITH TIME ZONE;
ALTER TABLE accounts ADD COLUMN named_at_match_at TIMESTAMP(3) WITH TIME ZONE;
INSERT INTO accounts (player_id)
SELECT DISTINCT r.player_id FROM admin_actions r
WHERE r.action = 'rename-player' AND r.player_id IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM accounts a WHERE a.player_id = r.player_id);
UPDATE accounts a
SET renamed_at = (SELECT MAX(r.taken_at) FROM admin_actions r WHERE r.action = 'rename-player' AND r.player_id = a.player_id);
COMMENT ON TABLE accounts IS 'Local: one row a player of whom one of these things is known. A restore does not undo it.';
COMMENT ON COLUMN accounts.renamed_at IS 'When the name last changed. Null if it never did.';
COMMENT ON COLUMN accounts.named_at_match_at IS 'When they became a player by typing a name into a match, if that is how they did.';

ALTER TABLE voided_games ADD COLUMN lifted_at TIMESTAMP(3) WITH TIME ZONE;
COMMENT ON COLUMN voided_games.lifted_at IS 'When the void was lifted. Null while it stands.';

-- Work that moves set off.

CREATE TABLE tasks (
    id            UUID PRIMARY KEY,
    reaction      VARCHAR NOT NULL,
    lane          VARCHAR NOT NULL,
    game_id       BIGINT NOT NULL,
    command_index INTEGER NOT NULL,
    payload       VARCHAR NOT NULL,
    set_off_at    TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    failures      INTEGER NOT NULL,
    due_at        TIMESTAMP(3) WITH TIME ZONE NOT NULL
);
CREATE INDEX tasks_in_order ON tasks (reaction, lane, game_id, command_index, id);
COMMENT ON TABLE tasks IS 'Local: one row a piece of work that a move set off, until it is done.';
COMMENT ON COLUMN tasks.id IS 'The same on every try.';
COMMENT ON COLUMN tasks.reaction IS 'The part of Rollbook that does the work.';
COMMENT ON COLUMN tasks.lane IS 'Tasks in different lanes never wait for each other.';
COMMENT ON COLUMN tasks.game_id IS 'The game number. Within a lane, the tasks of a game are done in order.';
COMMENT ON COLUMN tasks.command_index IS 'The command that set it off.';
COMMENT ON COLUMN tasks.payload IS 'What the reaction needs to know.';
COMMENT ON COLUMN tasks.set_off_at IS 'The time of that command.';
COMMENT ON COLUMN tasks.failures IS 'How often it has failed.';
COMMENT ON COLUMN tasks.due_at IS 'When it may next be tried.';

-- A move writes the journal and one row of the backlog. The follower makes the rest.

-- H2 keeps an index for each foreign key, and a move would write them all.
DROP INDEX commands_by_hash;
ALTER TABLE commands DROP CONSTRAINT commands_game;
ALTER TABLE events DROP CONSTRAINT events_game;

CREATE TABLE backlog (
    id              BIGINT PRIMARY KEY,
    game_id         BIGINT NOT NULL,
    command_index   INTEGER NOT NULL,
    cause           VARCHAR NOT NULL,
    ends_game       BOOLEAN NOT NULL,
    player_id       UUID,
    idempotency_key VARCHAR,
    request_hash    VARCHAR
);
COMMENT ON TABLE backlog IS 'Local: one row a command that the projections do not show yet.';
COMMENT ON COLUMN backlog.id IS 'Rises within one process, so that its rows lie together.';
COMMENT ON COLUMN backlog.game_id IS 'The game number.';
COMMENT ON COLUMN backlog.command_index IS 'The command.';
COMMENT ON COLUMN backlog.cause IS 'played, restored or imported. It decides which work the command sets off.';
COMMENT ON COLUMN backlog.ends_game IS 'True if the game was over after the command.';
COMMENT ON COLUMN backlog.player_id IS 'As in command_keys. Null if the command came with no key.';
COMMENT ON COLUMN backlog.idempotency_key IS 'As in command_keys.';
COMMENT ON COLUMN backlog.request_hash IS 'As in command_keys.';

CREATE TABLE receipt_index (
    entry BIGINT PRIMARY KEY
);
COMMENT ON TABLE receipt_index IS 'Projection: one row a command, by which a receipt finds its game.';
COMMENT ON COLUMN receipt_index.entry IS 'The first 8 digits of the hash as a number, times 2^31, plus the game number.';
INSERT INTO receipt_index
SELECT DISTINCT game_id + 2147483648 * (
      CAST(POSITION(SUBSTRING(hash FROM 1 FOR 1) IN '123456789abcdef') AS BIGINT) * 268435456
    + POSITION(SUBSTRING(hash FROM 2 FOR 1) IN '123456789abcdef') * 16777216
    + POSITION(SUBSTRING(hash FROM 3 FOR 1) IN '123456789abcdef') * 1048576
    + POSITION(SUBSTRING(hash FROM 4 FOR 1) IN '123456789abcdef') * 65536
    + POSITION(SUBSTRING(hash FROM 5 FOR 1) IN '123456789abcdef') * 4096
    + POSITION(SUBSTRING(hash FROM 6 FOR 1) IN '123456789abcdef') * 256
    + POSITION(SUBSTRING(hash FROM 7 FOR 1) IN '123456789abcdef') * 16
    + POSITION(SUBSTRING(hash FROM 8 FOR 1) IN '123456789abcdef'))
FROM commands ORDER BY 1;

-- The totals now count every game that has a summary.
DROP TABLE untallied_games;
DELETE FROM game_totals;
DELETE FROM daily_scores;
DELETE FROM score_totals;
DELETE FROM rated_until;
INSERT INTO game_totals
SELECT type, epoch_day, COUNT(*), SUM(playing), SUM(commands), SUM(events)
FROM (SELECT g.type, CAST(FLOOR(EXTRACT(EPOCH FROM s.started_at) / 86400) AS INTEGER) AS epoch_day,
             CASE WHEN s.status = 'playing' THEN 1 ELSE 0 END AS playing,
             COALESCE((SELECT e.command_index FROM events e WHERE e.game_id = g.id AND e.version = s.version), 0) AS commands,
             s.version AS events
      FROM games g JOIN game_summaries s ON s.game_id = g.id) parts
GROUP BY type, epoch_day;
INSERT INTO daily_scores
SELECT type, epoch_day, player_id, entrant, COUNT(*), COUNT(*) FILTER (WHERE won), SUM(points)
FROM (SELECT s.*, CAST(FLOOR(EXTRACT(EPOCH FROM s.scored_at) / 86400) AS INTEGER) AS epoch_day
      FROM scores s JOIN games g ON g.id = s.game_id
      WHERE g.origin = 'played' AND NOT g.imported
        AND NOT EXISTS (SELECT 1 FROM voided_games v WHERE v.game_uuid = g.uuid)
        AND NOT EXISTS (SELECT 1 FROM unranked_games u WHERE u.game_id = g.id)) parts
GROUP BY type, epoch_day, player_id, entrant;
INSERT INTO score_totals
SELECT type, player_id, entrant, SUM(starts), SUM(wins), SUM(points) FROM daily_scores GROUP BY type, player_id, entrant;
COMMENT ON TABLE game_totals IS 'Projection: the games of one type that began on one day.';
COMMENT ON TABLE score_totals IS 'Projection: the scores of one entrant in all ranked games.';
COMMENT ON TABLE ratings IS 'Projection: the Elo rating of a player after the games that had ended by rated_until.latest.';
