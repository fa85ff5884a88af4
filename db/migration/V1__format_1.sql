-- Storage format 1. Runs on H2 and PostgreSQL. Once released this file never changes: add a migration.

-- The journal. Rows are only ever added.

CREATE TABLE players (
    id            UUID PRIMARY KEY,
    name          VARCHAR NOT NULL UNIQUE,
    registered_at TIMESTAMP(3) WITH TIME ZONE NOT NULL
);
COMMENT ON TABLE players IS 'Journal: one row a player.';
COMMENT ON COLUMN players.id IS 'The same in every store that holds this player.';
COMMENT ON COLUMN players.name IS 'Unique in this store, in NFC. An import may have changed it.';
COMMENT ON COLUMN players.registered_at IS 'When the player was created.';

CREATE TABLE games (
    id             BIGINT PRIMARY KEY,
    uuid           UUID NOT NULL UNIQUE,
    type           VARCHAR NOT NULL,
    player_id      UUID NOT NULL,
    rules_version  INTEGER NOT NULL,
    dice_algorithm VARCHAR NOT NULL,
    commitment     VARCHAR NOT NULL,
    origin         VARCHAR NOT NULL,
    seed           VARCHAR NOT NULL,
    imported       BOOLEAN NOT NULL
);
CREATE INDEX games_by_player ON games (player_id, id DESC);
CREATE INDEX games_by_player_and_type ON games (player_id, type, id DESC);
CREATE INDEX games_by_type ON games (type, id DESC);
ALTER TABLE games ADD CONSTRAINT games_player FOREIGN KEY (player_id) REFERENCES players (id);
COMMENT ON TABLE games IS 'Journal: one row a game. The columns marked hashed are the header that starts its hash chain.';
COMMENT ON COLUMN games.id IS 'The game number that commands take. Local to this store.';
COMMENT ON COLUMN games.uuid IS 'Hashed. The same in every store that holds this game.';
COMMENT ON COLUMN games.type IS 'Hashed. race, calculator or pokemon.';
COMMENT ON COLUMN games.player_id IS 'Hashed. The player who owns the game.';
COMMENT ON COLUMN games.rules_version IS 'Hashed. The version of the rules that the game is played and replayed under.';
COMMENT ON COLUMN games.dice_algorithm IS 'Hashed. How rolls follow from the seed.';
COMMENT ON COLUMN games.commitment IS 'Hashed. SHA-256 of rollbook-seed: followed by the seed.';
COMMENT ON COLUMN games.origin IS 'Hashed. played, chosen-seed, simulated or forked. Only played games are ranked.';
COMMENT ON COLUMN games.seed IS 'Decides every roll. Secret until the game ends.';
COMMENT ON COLUMN games.imported IS 'True if an import brought the game, or a part of it. Such a game is unranked.';

CREATE TABLE commands (
    game_id       BIGINT NOT NULL,
    command_index INTEGER NOT NULL,
    type          VARCHAR NOT NULL,
    payload       VARCHAR NOT NULL,
    accepted_at   TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    event_count   INTEGER NOT NULL,
    hash          VARCHAR NOT NULL,
    PRIMARY KEY (game_id, command_index),
    CONSTRAINT commands_game FOREIGN KEY (game_id) REFERENCES games (id)
);
COMMENT ON TABLE commands IS 'Journal: one row an accepted command. A replay runs these again.';
COMMENT ON COLUMN commands.game_id IS 'The game number.';
COMMENT ON COLUMN commands.command_index IS 'Counts from 1 within the game.';
COMMENT ON COLUMN commands.type IS 'The stable name of the command.';
COMMENT ON COLUMN commands.payload IS 'JSON, kept as text because its exact bytes are hashed.';
COMMENT ON COLUMN commands.accepted_at IS 'When the command was carried out, to the millisecond.';
COMMENT ON COLUMN commands.event_count IS 'How many events the command produced.';
COMMENT ON COLUMN commands.hash IS 'SHA-256 over the previous hash, this command and its events. The latest is the receipt.';

CREATE TABLE events (
    game_id        BIGINT NOT NULL,
    version        INTEGER NOT NULL,
    command_index  INTEGER NOT NULL,
    type           VARCHAR NOT NULL,
    schema_version INTEGER NOT NULL,
    payload        VARCHAR NOT NULL,
    PRIMARY KEY (game_id, version),
    CONSTRAINT events_game FOREIGN KEY (game_id) REFERENCES games (id)
);
COMMENT ON TABLE events IS 'Journal: one row an event. A game is the fold of its events.';
COMMENT ON COLUMN events.game_id IS 'The game number.';
COMMENT ON COLUMN events.version IS 'Counts from 1 within the game. Of two commands on one version, the key lets one win.';
COMMENT ON COLUMN events.command_index IS 'The command that produced the event.';
COMMENT ON COLUMN events.type IS 'The stable name of the event.';
COMMENT ON COLUMN events.schema_version IS 'The version of the shape of the payload.';
COMMENT ON COLUMN events.payload IS 'JSON, kept as text because its exact bytes are hashed.';

-- Projections. The rebuild command makes them again from the journal.

CREATE TABLE game_summaries (
    game_id       BIGINT PRIMARY KEY,
    status        VARCHAR NOT NULL,
    steps         INTEGER NOT NULL,
    planned_steps INTEGER,
    headline      VARCHAR NOT NULL,
    version       INTEGER NOT NULL,
    started_at    TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    updated_at    TIMESTAMP(3) WITH TIME ZONE NOT NULL
);
CREATE INDEX game_summaries_by_status ON game_summaries (status, game_id DESC);
COMMENT ON TABLE game_summaries IS 'Projection: where each game stands.';
COMMENT ON COLUMN game_summaries.game_id IS 'The game number.';
COMMENT ON COLUMN game_summaries.status IS 'playing, finished, cleared, defeated, abandoned or rejected.';
COMMENT ON COLUMN game_summaries.steps IS 'The rounds or turns played.';
COMMENT ON COLUMN game_summaries.planned_steps IS 'The rounds that a race will have. Null for other games.';
COMMENT ON COLUMN game_summaries.headline IS 'The winners of a race, the sum of a calculation or the place of an adventure, cut to 40 characters.';
COMMENT ON COLUMN game_summaries.version IS 'The version of the latest event.';
COMMENT ON COLUMN game_summaries.started_at IS 'The time of the first command.';
COMMENT ON COLUMN game_summaries.updated_at IS 'The time of the latest command.';

CREATE TABLE race_cars (
    game_id  BIGINT NOT NULL,
    lane     INTEGER NOT NULL,
    name     VARCHAR NOT NULL,
    distance INTEGER NOT NULL,
    won      BOOLEAN NOT NULL,
    PRIMARY KEY (game_id, lane)
);
COMMENT ON TABLE race_cars IS 'Projection: one row a car in a race. Race history and standings read it.';
COMMENT ON COLUMN race_cars.game_id IS 'The game number.';
COMMENT ON COLUMN race_cars.lane IS 'The place in the entry order, from 1.';
COMMENT ON COLUMN race_cars.name IS 'The name of the car.';
COMMENT ON COLUMN race_cars.distance IS 'The steps that it has moved.';
COMMENT ON COLUMN race_cars.won IS 'True if the race is over and the car won or tied.';

CREATE TABLE pokeball (
    game_id        BIGINT NOT NULL,
    slot           INTEGER NOT NULL,
    pokemon_id     INTEGER NOT NULL,
    kind           VARCHAR NOT NULL,
    name_ko        VARCHAR NOT NULL,
    name_en        VARCHAR NOT NULL,
    power          INTEGER NOT NULL,
    hp             INTEGER NOT NULL,
    weapon         VARCHAR,
    weapon_name_ko VARCHAR,
    weapon_name_en VARCHAR,
    PRIMARY KEY (game_id, slot)
);
COMMENT ON TABLE pokeball IS 'Projection: one row a Pokémon that the player holds in an adventure.';
COMMENT ON COLUMN pokeball.game_id IS 'The game number.';
COMMENT ON COLUMN pokeball.slot IS 'The place in the Pokéball, from 1.';
COMMENT ON COLUMN pokeball.pokemon_id IS 'Its identity within the game. The starter is 1.';
COMMENT ON COLUMN pokeball.kind IS 'Its catalogue id.';
COMMENT ON COLUMN pokeball.name_ko IS 'Its Korean name.';
COMMENT ON COLUMN pokeball.name_en IS 'Its English name.';
COMMENT ON COLUMN pokeball.power IS 'Its own attack power.';
COMMENT ON COLUMN pokeball.hp IS 'Its hp at the start of a battle.';
COMMENT ON COLUMN pokeball.weapon IS 'The catalogue id of its weapon, if it has one.';
COMMENT ON COLUMN pokeball.weapon_name_ko IS 'The Korean name of its weapon.';
COMMENT ON COLUMN pokeball.weapon_name_en IS 'The English name of its weapon.';

CREATE TABLE bag_items (
    game_id BIGINT NOT NULL,
    item_id INTEGER NOT NULL,
    kind    VARCHAR NOT NULL,
    name_ko VARCHAR NOT NULL,
    name_en VARCHAR NOT NULL,
    power   INTEGER NOT NULL,
    PRIMARY KEY (game_id, item_id)
);
COMMENT ON TABLE bag_items IS 'Projection: one row an item that the player holds in an adventure.';
COMMENT ON COLUMN bag_items.game_id IS 'The game number.';
COMMENT ON COLUMN bag_items.item_id IS 'Its identity within the game, and its place in the bag.';
COMMENT ON COLUMN bag_items.kind IS 'Its catalogue id.';
COMMENT ON COLUMN bag_items.name_ko IS 'Its Korean name.';
COMMENT ON COLUMN bag_items.name_en IS 'Its English name.';
COMMENT ON COLUMN bag_items.power IS 'What it adds to an attack.';

-- Local to this store: in a backup, but neither hashed nor exported.

CREATE TABLE counters (
    name   VARCHAR PRIMARY KEY,
    latest BIGINT NOT NULL
);
INSERT INTO counters VALUES ('game', 0);
COMMENT ON TABLE counters IS 'Local: the numbers given out. They have no gaps, so a deleted game shows.';
COMMENT ON COLUMN counters.name IS 'What is counted.';
COMMENT ON COLUMN counters.latest IS 'The highest number given out.';

CREATE TABLE command_keys (
    player_id       UUID NOT NULL,
    idempotency_key VARCHAR NOT NULL,
    request_hash    VARCHAR NOT NULL,
    game_id         BIGINT NOT NULL,
    command_index   INTEGER NOT NULL,
    PRIMARY KEY (player_id, idempotency_key)
);
COMMENT ON TABLE command_keys IS 'Local: the idempotency keys of accepted commands, so that a retry takes effect once.';
COMMENT ON COLUMN command_keys.player_id IS 'The player who sent the key.';
COMMENT ON COLUMN command_keys.idempotency_key IS 'The key, chosen by the client.';
COMMENT ON COLUMN command_keys.request_hash IS 'SHA-256 of the request. The key is refused with any other.';
COMMENT ON COLUMN command_keys.game_id IS 'The game number.';
COMMENT ON COLUMN command_keys.command_index IS 'The command that the request became.';

CREATE TABLE current_games (
    player_id UUID NOT NULL,
    type      VARCHAR NOT NULL,
    game_id   BIGINT NOT NULL,
    PRIMARY KEY (player_id, type)
);
COMMENT ON TABLE current_games IS 'Local: the game of each type that a player last started or resumed. It may have ended.';
COMMENT ON COLUMN current_games.player_id IS 'The player.';
COMMENT ON COLUMN current_games.type IS 'race or pokemon.';
COMMENT ON COLUMN current_games.game_id IS 'The game number.';

CREATE TABLE preferences (
    name   VARCHAR PRIMARY KEY,
    choice VARCHAR NOT NULL
);
COMMENT ON TABLE preferences IS 'Local: choices that travel with the store, such as the player that the shell last used.';
COMMENT ON COLUMN preferences.name IS 'What was chosen.';
COMMENT ON COLUMN preferences.choice IS 'The choice.';

CREATE TABLE tokens (
    id         BIGINT PRIMARY KEY,
    hash       VARCHAR NOT NULL UNIQUE,
    kind       VARCHAR NOT NULL,
    player_id  UUID,
    holder     VARCHAR NOT NULL,
    issued_at  TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    expires_at TIMESTAMP(3) WITH TIME ZONE,
    revoked_at TIMESTAMP(3) WITH TIME ZONE
);
CREATE INDEX tokens_by_player ON tokens (player_id, id DESC);
INSERT INTO counters VALUES ('token', 0);
COMMENT ON TABLE tokens IS 'Local: one row a secret that signs someone in to the web pages or the API.';
COMMENT ON COLUMN tokens.id IS 'The token number that "token revoke" takes.';
COMMENT ON COLUMN tokens.hash IS 'SHA-256 of the secret. The secret itself is stored nowhere.';
COMMENT ON COLUMN tokens.kind IS 'player, guest, operator, or link for the sign-in link that web and serve print.';
COMMENT ON COLUMN tokens.player_id IS 'The player whom it signs in, if any.';
COMMENT ON COLUMN tokens.holder IS 'The name of the player or the operator who was given it.';
COMMENT ON COLUMN tokens.issued_at IS 'When it was made.';
COMMENT ON COLUMN tokens.expires_at IS 'When it stops working. Null if it works until it is revoked.';
COMMENT ON COLUMN tokens.revoked_at IS 'When it was revoked. Null if it has not been.';

CREATE TABLE admin_actions (
    id       BIGINT PRIMARY KEY,
    taken_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
    actor    VARCHAR NOT NULL,
    token_id BIGINT,
    action   VARCHAR NOT NULL,
    subject  VARCHAR NOT NULL
);
INSERT INTO counters VALUES ('admin-action', 0);
COMMENT ON TABLE admin_actions IS 'Local: one row an action in the admin console or admin API, or a change to tokens in the shell.';
COMMENT ON COLUMN admin_actions.id IS 'Counts from 1.';
COMMENT ON COLUMN admin_actions.taken_at IS 'When the action began.';
COMMENT ON COLUMN admin_actions.actor IS 'The holder of the operator token, or the system user who ran the shell.';
COMMENT ON COLUMN admin_actions.token_id IS 'The operator token that was used. Null in the shell.';
COMMENT ON COLUMN admin_actions.action IS 'issue-token, revoke-token, verify, rebuild, backup, export or h2-console.';
COMMENT ON COLUMN admin_actions.subject IS 'The token or the game that it concerned. Empty if it concerned the whole store.';
