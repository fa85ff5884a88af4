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
