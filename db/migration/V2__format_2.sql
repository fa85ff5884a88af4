-- Storage format 2. Runs on H2 and PostgreSQL. Once released this file never changes: add a migration.

-- The journal.

COMMENT ON COLUMN games.type IS 'Hashed. The type of the game, built in or from a plug-in.';

-- Projections.

COMMENT ON COLUMN game_summaries.planned_steps IS 'The steps that the game will have. Null if that is not known.';

-- Local to this store.

COMMENT ON COLUMN current_games.type IS 'The type of the game.';
