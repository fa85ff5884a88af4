-- Storage format 2. Runs on H2 and PostgreSQL. Once released this file never changes: add a migration.

-- The journal.

COMMENT ON COLUMN games.type IS 'Hashed. The type of the game, built in or from a plug-in.';
CREATE INDEX commands_by_hash ON commands (hash);

-- Projections.

COMMENT ON COLUMN game_summaries.planned_steps IS 'The steps that the game will have. Null if that is not known.';

CREATE TABLE race_entrants (
    game_id   BIGINT NOT NULL,
    lane      INTEGER NOT NULL,
    player_id UUID NOT NULL,
    name      VARCHAR NOT NULL,
    PRIMARY KEY (game_id, lane)
);
INSERT INTO race_entrants SELECT c.game_id, c.lane, g.player_id, c.name FROM race_cars c JOIN games g ON g.id = c.game_id;
CREATE INDEX race_entrants_by_name ON race_entrants (player_id, name, game_id DESC);
COMMENT ON TABLE race_entrants IS 'Projection: one row a car in a race, to find the races of a car by.';
COMMENT ON COLUMN race_entrants.game_id IS 'The game number.';
COMMENT ON COLUMN race_entrants.lane IS 'As in race_cars.';
COMMENT ON COLUMN race_entrants.player_id IS 'The player whose race it is.';
COMMENT ON COLUMN race_entrants.name IS 'The name of the car.';

CREATE TABLE unranked_games (
    game_id BIGINT NOT NULL,
    reason  VARCHAR NOT NULL,
    PRIMARY KEY (game_id, reason)
);
COMMENT ON TABLE unranked_games IS 'Projection: games that do not count in the standings, whatever their origin.';
COMMENT ON COLUMN unranked_games.game_id IS 'The game number.';
COMMENT ON COLUMN unranked_games.reason IS 'rules if the game is no contest, or flawed if it failed its audit in a rebuild or a restore.';

CREATE TABLE scores (
    game_id   BIGINT NOT NULL,
    slot      INTEGER NOT NULL,
    type      VARCHAR NOT NULL,
    player_id UUID NOT NULL,
    entrant   VARCHAR NOT NULL,
    won       BOOLEAN NOT NULL,
    points    BIGINT NOT NULL,
    scored_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    PRIMARY KEY (game_id, slot)
);
CREATE INDEX scores_by_time ON scores (type, scored_at);
COMMENT ON TABLE scores IS 'Projection: one row an entry in a game with fair dice. All standings follow from it.';
COMMENT ON COLUMN scores.game_id IS 'The game number.';
COMMENT ON COLUMN scores.slot IS 'Counts from 1 within the game.';
COMMENT ON COLUMN scores.type IS 'The type of the game.';
COMMENT ON COLUMN scores.player_id IS 'The player whose entry it is.';
COMMENT ON COLUMN scores.entrant IS 'Tells apart the entries of one player, such as their cars. Else empty.';
COMMENT ON COLUMN scores.won IS 'True if the entry won.';
COMMENT ON COLUMN scores.points IS 'What the game breaks ties by.';
COMMENT ON COLUMN scores.scored_at IS 'When the game ended, or while it goes on, when it began.';

-- Both follow from the projections of format 1.
INSERT INTO unranked_games
SELECT g.id, 'rules' FROM games g
WHERE g.type = 'race' AND g.origin = 'played' AND NOT g.imported
  AND NOT EXISTS (SELECT 1 FROM race_cars c WHERE c.game_id = g.id AND c.lane = 2);
INSERT INTO scores
SELECT g.id, c.lane, g.type, g.player_id, c.name, c.won, 0,
       CASE WHEN s.status = 'playing' THEN s.started_at ELSE s.updated_at END
FROM games g JOIN game_summaries s ON s.game_id = g.id JOIN race_cars c ON c.game_id = g.id
WHERE g.origin = 'played' AND NOT g.imported AND s.steps > 0
  AND NOT EXISTS (SELECT 1 FROM unranked_games u WHERE u.game_id = g.id);
INSERT INTO scores
SELECT g.id, 1, g.type, g.player_id, '', s.status = 'cleared', CASE WHEN s.status = 'cleared' THEN s.steps ELSE 0 END,
       s.updated_at
FROM games g JOIN game_summaries s ON s.game_id = g.id
WHERE g.type = 'pokemon' AND g.origin = 'played' AND NOT g.imported AND s.status <> 'playing';

CREATE TABLE matches (
    game_id     BIGINT PRIMARY KEY,
    phase       VARCHAR NOT NULL,
    title       VARCHAR NOT NULL,
    listed      BOOLEAN NOT NULL,
    seats_taken INTEGER NOT NULL,
    max_seats   INTEGER NOT NULL,
    deadline    TIMESTAMP(3) WITH TIME ZONE
);
CREATE INDEX matches_by_phase ON matches (phase);
CREATE INDEX matches_by_deadline ON matches (deadline);
COMMENT ON TABLE matches IS 'Projection: the table of each game with several seats.';
COMMENT ON COLUMN matches.game_id IS 'The game number.';
COMMENT ON COLUMN matches.phase IS 'open, revealing, playing or over.';
COMMENT ON COLUMN matches.title IS 'What its host called it. May be empty.';
COMMENT ON COLUMN matches.listed IS 'True if the lobby shows it to everyone while it is open.';
COMMENT ON COLUMN matches.seats_taken IS 'How many players it has.';
COMMENT ON COLUMN matches.max_seats IS 'How many it can have.';
COMMENT ON COLUMN matches.deadline IS 'When the present phase or turn ends by itself, if it does.';

CREATE TABLE match_seats (
    game_id   BIGINT NOT NULL,
    seat      INTEGER NOT NULL,
    player_id UUID NOT NULL,
    awaited   BOOLEAN NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX match_seats_by_player ON match_seats (player_id, game_id DESC);
CREATE INDEX match_seats_awaited ON match_seats (awaited, player_id);
COMMENT ON TABLE match_seats IS 'Projection: one row a player in a match.';
COMMENT ON COLUMN match_seats.game_id IS 'The game number.';
COMMENT ON COLUMN match_seats.seat IS 'Counts from 1, in the order of joining.';
COMMENT ON COLUMN match_seats.player_id IS 'The player.';
COMMENT ON COLUMN match_seats.awaited IS 'True if the match waits for this player to reveal or to move.';

ALTER TABLE pokeball ADD COLUMN carried_from UUID;
ALTER TABLE bag_items ADD COLUMN carried_from UUID;
COMMENT ON COLUMN pokeball.carried_from IS 'The UUID of the adventure that it was carried over from, if any.';
COMMENT ON COLUMN bag_items.carried_from IS 'The UUID of the adventure that it was carried over from, if any.';

-- Projections that span games. They count every game that is not in untallied_games.

CREATE TABLE untallied_games (
    game_id BIGINT PRIMARY KEY
);
COMMENT ON TABLE untallied_games IS 'Projection: the new and changed games that the totals and ratings do not count yet.';
COMMENT ON COLUMN untallied_games.game_id IS 'The game number.';

CREATE TABLE game_totals (
    type      VARCHAR NOT NULL,
    epoch_day INTEGER NOT NULL,
    games     BIGINT NOT NULL,
    playing   BIGINT NOT NULL,
    commands  BIGINT NOT NULL,
    events    BIGINT NOT NULL,
    PRIMARY KEY (type, epoch_day)
);
COMMENT ON TABLE game_totals IS 'Projection: the tallied games of one type that began on one day.';
COMMENT ON COLUMN game_totals.type IS 'The type of the games.';
COMMENT ON COLUMN game_totals.epoch_day IS 'Days since 1970-01-01, in UTC.';
COMMENT ON COLUMN game_totals.games IS 'How many they are.';
COMMENT ON COLUMN game_totals.playing IS 'How many of them are unfinished.';
COMMENT ON COLUMN game_totals.commands IS 'Their commands.';
COMMENT ON COLUMN game_totals.events IS 'Their events.';

CREATE TABLE score_totals (
    type      VARCHAR NOT NULL,
    player_id UUID NOT NULL,
    entrant   VARCHAR NOT NULL,
    starts    BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (type, player_id, entrant)
);
COMMENT ON TABLE score_totals IS 'Projection: the scores of one entrant in all tallied games that are ranked.';
COMMENT ON COLUMN score_totals.type IS 'The type of the games.';
COMMENT ON COLUMN score_totals.player_id IS 'The player.';
COMMENT ON COLUMN score_totals.entrant IS 'As in scores.';
COMMENT ON COLUMN score_totals.starts IS 'How many scores there are.';
COMMENT ON COLUMN score_totals.wins IS 'How many of them won.';
COMMENT ON COLUMN score_totals.points IS 'The sum of their points.';

CREATE TABLE daily_scores (
    type      VARCHAR NOT NULL,
    epoch_day INTEGER NOT NULL,
    player_id UUID NOT NULL,
    entrant   VARCHAR NOT NULL,
    starts    BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    PRIMARY KEY (type, epoch_day, player_id, entrant)
);
COMMENT ON TABLE daily_scores IS 'Projection: score_totals day by day, for the standings of a week or a season.';
COMMENT ON COLUMN daily_scores.type IS 'The type of the games.';
COMMENT ON COLUMN daily_scores.epoch_day IS 'The day of scored_at, in days since 1970-01-01 in UTC.';
COMMENT ON COLUMN daily_scores.player_id IS 'The player.';
COMMENT ON COLUMN daily_scores.entrant IS 'As in scores.';
COMMENT ON COLUMN daily_scores.starts IS 'How many scores there are.';
COMMENT ON COLUMN daily_scores.wins IS 'How many of them won.';
COMMENT ON COLUMN daily_scores.points IS 'The sum of their points.';

-- All three follow from format 1.
INSERT INTO game_totals
SELECT type, epoch_day, COUNT(*), SUM(playing), SUM(commands), SUM(events)
FROM (SELECT g.type, CAST(COALESCE(FLOOR(EXTRACT(EPOCH FROM s.started_at) / 86400), 0) AS INTEGER) AS epoch_day,
             CASE WHEN s.status = 'playing' THEN 1 ELSE 0 END AS playing,
             (SELECT COUNT(*) FROM commands c WHERE c.game_id = g.id) AS commands,
             COALESCE(s.version, (SELECT COUNT(*) FROM events e WHERE e.game_id = g.id)) AS events
      FROM games g LEFT JOIN game_summaries s ON s.game_id = g.id) parts
GROUP BY type, epoch_day;
INSERT INTO daily_scores
SELECT type, epoch_day, player_id, entrant, COUNT(*), COUNT(*) FILTER (WHERE won), SUM(points)
FROM (SELECT s.*, CAST(FLOOR(EXTRACT(EPOCH FROM s.scored_at) / 86400) AS INTEGER) AS epoch_day FROM scores s) parts
GROUP BY type, epoch_day, player_id, entrant;
INSERT INTO score_totals
SELECT type, player_id, entrant, SUM(starts), SUM(wins), SUM(points) FROM daily_scores GROUP BY type, player_id, entrant;

CREATE TABLE rated_until (
    type   VARCHAR PRIMARY KEY,
    latest TIMESTAMP(3) WITH TIME ZONE NOT NULL
);
COMMENT ON TABLE rated_until IS 'Projection: one row a type whose rows in ratings and rated_meetings are current.';
COMMENT ON COLUMN rated_until.type IS 'A type of game that has Elo ratings.';
COMMENT ON COLUMN rated_until.latest IS 'When the latest game in them ended.';

CREATE TABLE ratings (
    type      VARCHAR NOT NULL,
    player_id UUID NOT NULL,
    rating    DOUBLE PRECISION NOT NULL,
    wins      BIGINT NOT NULL,
    starts    BIGINT NOT NULL,
    PRIMARY KEY (type, player_id)
);
COMMENT ON TABLE ratings IS 'Projection: the Elo rating of a player after the tallied games.';
COMMENT ON COLUMN ratings.type IS 'The type of the games.';
COMMENT ON COLUMN ratings.player_id IS 'The player.';
COMMENT ON COLUMN ratings.rating IS 'Not rounded.';
COMMENT ON COLUMN ratings.wins IS 'The rated games that they won.';
COMMENT ON COLUMN ratings.starts IS 'Their rated games.';

CREATE TABLE rated_meetings (
    type        VARCHAR NOT NULL,
    player_id   UUID NOT NULL,
    opponent_id UUID NOT NULL,
    games       INTEGER NOT NULL,
    PRIMARY KEY (type, player_id, opponent_id)
);
COMMENT ON TABLE rated_meetings IS 'Projection: one row a pair who met on the day of rated_until.latest.';
COMMENT ON COLUMN rated_meetings.type IS 'The type of the games.';
COMMENT ON COLUMN rated_meetings.player_id IS 'One of the two.';
COMMENT ON COLUMN rated_meetings.opponent_id IS 'The other.';
COMMENT ON COLUMN rated_meetings.games IS 'Their rated games on that day.';

-- Local to this store.

CREATE TABLE game_links (
    game_id BIGINT NOT NULL,
    kind    VARCHAR NOT NULL,
    token   VARCHAR UNIQUE,
    PRIMARY KEY (game_id, kind)
);
COMMENT ON TABLE game_links IS 'Local: invitations and share links.';
COMMENT ON COLUMN game_links.game_id IS 'The game number.';
COMMENT ON COLUMN game_links.kind IS 'invite or share.';
COMMENT ON COLUMN game_links.token IS 'The secret in the address. Null once it is withdrawn.';

CREATE TABLE timekeeping (
    id      INTEGER PRIMARY KEY,
    seen_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    next_by TIMESTAMP(3) WITH TIME ZONE NOT NULL
);
COMMENT ON TABLE timekeeping IS 'Local: one row that tells for how long no server ran, which counts against no deadline.';
COMMENT ON COLUMN timekeeping.id IS 'Always 1.';
COMMENT ON COLUMN timekeeping.seen_at IS 'When a process last noted that it keeps the time.';
COMMENT ON COLUMN timekeeping.next_by IS 'By when it would do so again.';

COMMENT ON COLUMN current_games.type IS 'The type of the game.';

ALTER TABLE tokens ADD COLUMN scope VARCHAR;
ALTER TABLE tokens ADD COLUMN retry_hash VARCHAR;
CREATE INDEX tokens_by_retry ON tokens (retry_hash);
COMMENT ON COLUMN tokens.kind IS 'player, guest, operator, invitation, or link for the sign-in link that web and serve print.';
COMMENT ON COLUMN tokens.player_id IS 'The player whom it signs in, if any; of an invitation, the player who used it.';
COMMENT ON COLUMN tokens.scope IS 'read, backup or metrics. Null if it may do all that its holder may.';
COMMENT ON COLUMN tokens.retry_hash IS 'SHA-256 of the idempotency key and the request that it answered, if there was a key.';

ALTER TABLE admin_actions ADD COLUMN outcome VARCHAR;
ALTER TABLE admin_actions ADD COLUMN player_id UUID;
COMMENT ON TABLE admin_actions IS 'Local: one row something that an operator did, in the shell, the admin console or the API.';
COMMENT ON COLUMN admin_actions.action IS 'What was done, such as issue-token, ban-player or backup.';
COMMENT ON COLUMN admin_actions.subject IS 'The token, player or game that it concerned. Empty if it concerned the whole store.';
COMMENT ON COLUMN admin_actions.outcome IS 'Begins with done or failed. Null while it runs, if its process died, or if it is from format 1.';
COMMENT ON COLUMN admin_actions.player_id IS 'The player whom the subject names, if any.';

ALTER TABLE players ADD COLUMN name_key VARCHAR;
CREATE INDEX players_by_name_key ON players (name_key);
COMMENT ON COLUMN players.name IS 'Unique in this store, in NFC. Not hashed: renaming, erasing or an import may have changed it.';
COMMENT ON COLUMN players.name_key IS 'The name without case and width. Null for a player from format 1, until someone next chooses a name.';

CREATE TABLE accounts (
    player_id  UUID PRIMARY KEY,
    banned_at  TIMESTAMP(3) WITH TIME ZONE,
    ban_reason VARCHAR,
    erased_at  TIMESTAMP(3) WITH TIME ZONE
);
COMMENT ON TABLE accounts IS 'Local: one row a player who was ever banned or erased. A restore does not undo it.';
COMMENT ON COLUMN accounts.player_id IS 'The player. After a restore, one who may no longer be in the store.';
COMMENT ON COLUMN accounts.banned_at IS 'When the ban began. Null if there is none.';
COMMENT ON COLUMN accounts.ban_reason IS 'The reason that the operator gave, if any.';
COMMENT ON COLUMN accounts.erased_at IS 'When the name and the tokens were removed. Null if they were not.';

CREATE TABLE voided_games (
    game_uuid UUID PRIMARY KEY,
    reason    VARCHAR NOT NULL,
    voided_at TIMESTAMP(3) WITH TIME ZONE NOT NULL
);
COMMENT ON TABLE voided_games IS 'Local: one row a game that an operator took out of the standings. A restore does not undo it.';
COMMENT ON COLUMN voided_games.game_uuid IS 'The UUID of the game.';
COMMENT ON COLUMN voided_games.reason IS 'The reason that the operator gave.';
COMMENT ON COLUMN voided_games.voided_at IS 'When it was voided.';

CREATE TABLE public_keys (
    verifier_key VARCHAR PRIMARY KEY,
    known_since  TIMESTAMP(3) WITH TIME ZONE NOT NULL
);
COMMENT ON TABLE public_keys IS 'Local: one row a key that may have signed receipts. A restore removes none.';
COMMENT ON COLUMN public_keys.verifier_key IS 'The public key, as name+id+key. The private one is a file.';
COMMENT ON COLUMN public_keys.known_since IS 'When it was first used or listed.';
