-- Storage format 2. Runs on H2 and PostgreSQL. Once released this file never changes: add a migration.

-- The journal.

COMMENT ON COLUMN games.type IS 'Hashed. The type of the game, built in or from a plug-in.';

-- Projections.

COMMENT ON COLUMN game_summaries.planned_steps IS 'The steps that the game will have. Null if that is not known.';

-- Local to this store.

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
