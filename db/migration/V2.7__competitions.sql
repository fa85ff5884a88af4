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
