-- Storage format 3. Runs on H2 and PostgreSQL. Once released this file never changes: add a migration.

-- Prize draws.

CREATE TABLE kept_names (
    game_uuid UUID NOT NULL,
    entry     VARCHAR NOT NULL,
    salt      VARCHAR,
    name      VARCHAR,
    PRIMARY KEY (game_uuid, entry)
);
COMMENT ON TABLE kept_names IS 'Beside the journal: the names of which a journal holds only the hash, so that they can be forgotten.';
COMMENT ON COLUMN kept_names.game_uuid IS 'The UUID of the game. A forgotten row stays even when a restore takes its game away.';
COMMENT ON COLUMN kept_names.entry IS 'The hash of the salt and the name, as it stands in the journal.';
COMMENT ON COLUMN kept_names.salt IS '16 random bytes, in hex. Null once the name is forgotten.';
COMMENT ON COLUMN kept_names.name IS 'Null once it is forgotten.';

CREATE TABLE draws (
    game_id      BIGINT PRIMARY KEY,
    phase        VARCHAR NOT NULL,
    code         VARCHAR,
    beacon_round BIGINT,
    due_at       TIMESTAMP(3) WITH TIME ZONE
);
CREATE INDEX draws_by_due_at ON draws (due_at);
COMMENT ON TABLE draws IS 'Projection: where each prize draw stands.';
COMMENT ON COLUMN draws.game_id IS 'The game number.';
COMMENT ON COLUMN draws.phase IS 'open, sealed, drawn or cancelled.';
COMMENT ON COLUMN draws.code IS 'The hash of the sealed list and its terms. Null until it is sealed.';
COMMENT ON COLUMN draws.beacon_round IS 'The round of drand that decides it. Null until it is sealed, and for a draw by numbers.';
COMMENT ON COLUMN draws.due_at IS 'When its list closes, or its round comes out. Null if it waits for no time.';

COMMENT ON COLUMN game_links.kind IS 'invite, share or organiser.';

-- Sign-in and names.

ALTER TABLE tokens ADD COLUMN cookie_hash VARCHAR;
CREATE INDEX tokens_by_cookie ON tokens (cookie_hash);
COMMENT ON COLUMN tokens.cookie_hash IS 'SHA-256 of the cookie that stands for it in a browser. Null for a token from format 1 or 2, until a browser uses it.';
COMMENT ON COLUMN tokens.retry_hash IS 'SHA-256 of the idempotency key, then that of the request which it answered, if there was a key.';

ALTER TABLE players ADD COLUMN look_key VARCHAR;
CREATE INDEX players_by_look_key ON players (look_key);
COMMENT ON COLUMN players.name_key IS 'The name without case, width and repeated spaces. It counts only while look_key is set.';
COMMENT ON COLUMN players.look_key IS 'The same, with look-alike letters of other scripts replaced. Null for a player from format 1 or 2, until someone next chooses a name.';

-- The store's identity, and the game numbers that a restore left behind.

INSERT INTO preferences
VALUES ('store', CAST(CAST(100000000000 + FLOOR(RANDOM() * 900000000000) AS BIGINT) AS VARCHAR));

CREATE TABLE skipped_numbers (
    first_number BIGINT PRIMARY KEY,
    last_number  BIGINT NOT NULL
);
COMMENT ON TABLE skipped_numbers IS 'Local: one row a range of game numbers that were given out after a backup which was then restored. They have no game, and get none.';
COMMENT ON COLUMN skipped_numbers.first_number IS 'The first of the range.';
COMMENT ON COLUMN skipped_numbers.last_number IS 'The last of the range.';

-- Places, reserved seats and bots that stand in.

ALTER TABLE scores ADD COLUMN place INTEGER;
COMMENT ON COLUMN scores.place IS 'In a match, one more than the seats that did better. Null where there are only winners and losers.';

ALTER TABLE matches ADD COLUMN bot_awaited BOOLEAN DEFAULT FALSE NOT NULL;
UPDATE matches SET bot_awaited = TRUE
WHERE game_id IN (SELECT game_id FROM match_seats WHERE awaited AND player_id = CAST('9d0b84c9-6ddf-3345-908e-5d37bb9577bd' AS UUID));
CREATE INDEX matches_by_bot_awaited ON matches (bot_awaited);
COMMENT ON COLUMN matches.bot_awaited IS 'True if it waits for a bot, in a seat of its own or in that of a player who left.';
COMMENT ON COLUMN match_seats.seat IS 'Counts from 1. Those whose reserved seat is empty come last.';
COMMENT ON COLUMN match_seats.awaited IS 'True if the match waits for this player to take a reserved seat, to reveal or to move.';

-- Leagues and cups.

CREATE TABLE competitions (
    game_id BIGINT PRIMARY KEY,
    title   VARCHAR NOT NULL,
    format  VARCHAR NOT NULL,
    type    VARCHAR NOT NULL,
    phase   VARCHAR NOT NULL,
    round   INTEGER NOT NULL,
    rounds  INTEGER NOT NULL
);
COMMENT ON TABLE competitions IS 'Projection: where each league and cup stands.';
COMMENT ON COLUMN competitions.game_id IS 'The game number.';
COMMENT ON COLUMN competitions.title IS 'As its organiser gave it.';
COMMENT ON COLUMN competitions.format IS 'league or knockout.';
COMMENT ON COLUMN competitions.type IS 'The game that its matches are of.';
COMMENT ON COLUMN competitions.phase IS 'open, playing, over or cancelled.';
COMMENT ON COLUMN competitions.round IS 'The round in hand, or 0 before the start.';
COMMENT ON COLUMN competitions.rounds IS 'How many rounds its entrants make.';

CREATE TABLE competition_players (
    game_id   BIGINT NOT NULL,
    place     INTEGER NOT NULL,
    player_id UUID NOT NULL,
    belongs   BOOLEAN NOT NULL,
    plays     BOOLEAN NOT NULL,
    PRIMARY KEY (game_id, place)
);
CREATE INDEX competition_players_by_player ON competition_players (player_id);
COMMENT ON TABLE competition_players IS 'Projection: everyone who ever entered or organised a competition.';
COMMENT ON COLUMN competition_players.game_id IS 'The number of the competition.';
COMMENT ON COLUMN competition_players.place IS 'From 1, in the order in which they came.';
COMMENT ON COLUMN competition_players.player_id IS 'The player.';
COMMENT ON COLUMN competition_players.belongs IS 'Whether they are one of its entrants or organisers.';
COMMENT ON COLUMN competition_players.plays IS 'Whether it goes on, and they are an entrant who has not withdrawn.';

-- Webhooks.

CREATE TABLE webhooks (
    id       BIGINT PRIMARY KEY,
    url      VARCHAR NOT NULL,
    format   VARCHAR NOT NULL,
    events   VARCHAR NOT NULL,
    language VARCHAR NOT NULL,
    secret   VARCHAR NOT NULL,
    removed  BOOLEAN NOT NULL,
    failure  VARCHAR
);
COMMENT ON TABLE webhooks IS 'Local: one row a receiver of webhooks. A restore neither removes one nor brings one back.';
COMMENT ON COLUMN webhooks.id IS 'Its number.';
COMMENT ON COLUMN webhooks.url IS 'Where they go. Empty once it is removed.';
COMMENT ON COLUMN webhooks.format IS 'json, slack or discord.';
COMMENT ON COLUMN webhooks.events IS 'The events that it wants, with commas. Empty for all.';
COMMENT ON COLUMN webhooks.language IS 'That of its messages: en or ko.';
COMMENT ON COLUMN webhooks.removed IS 'The row stays, so that a restore cannot bring it back.';
COMMENT ON COLUMN webhooks.secret IS 'The key that signs them. Empty once it is removed.';
COMMENT ON COLUMN webhooks.failure IS 'Why the latest try failed. Null if it did not.';

-- Other devices.

ALTER TABLE tokens ADD COLUMN used_at TIMESTAMP(3) WITH TIME ZONE;
ALTER TABLE tokens ADD COLUMN public_key VARCHAR;
COMMENT ON COLUMN tokens.kind IS 'player, guest, operator or link, which sign in; invitation, code, recovery or passkey, which lead to one that does.';
COMMENT ON COLUMN tokens.used_at IS 'When a code or a recovery link was spent, or when the latest challenge that a passkey answered was made.';
COMMENT ON COLUMN tokens.public_key IS 'A passkey''s attested credential data, in Base64.';

-- Matches, and what counts.

ALTER TABLE match_seats ADD COLUMN ended_at TIMESTAMP(3) WITH TIME ZONE;
UPDATE match_seats t
SET ended_at = (SELECT s.updated_at FROM game_summaries s WHERE s.game_id = t.game_id AND s.status <> 'playing');
CREATE INDEX match_seats_by_ending ON match_seats (player_id, ended_at);
COMMENT ON COLUMN match_seats.ended_at IS 'When the match ended. Null while it goes on.';
COMMENT ON COLUMN unranked_games.reason IS 'rules if it is no contest, friendly, unplayed if a seat never moved, or flawed if it failed its audit in a rebuild or a restore.';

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
-- Format 2 holds wrong ratings for more than two seats. Without these rows they are worked out again.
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
