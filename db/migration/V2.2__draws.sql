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
