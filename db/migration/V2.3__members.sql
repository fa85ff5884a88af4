ALTER TABLE tokens ADD COLUMN cookie_hash VARCHAR;
CREATE INDEX tokens_by_cookie ON tokens (cookie_hash);
COMMENT ON COLUMN tokens.cookie_hash IS 'SHA-256 of the cookie that stands for it in a browser. Null for a token from format 1 or 2, until a browser uses it.';
COMMENT ON COLUMN tokens.retry_hash IS 'SHA-256 of the idempotency key, then that of the request which it answered, if there was a key.';

ALTER TABLE players ADD COLUMN look_key VARCHAR;
CREATE INDEX players_by_look_key ON players (look_key);
COMMENT ON COLUMN players.name_key IS 'The name without case, width and repeated spaces. It counts only while look_key is set.';
COMMENT ON COLUMN players.look_key IS 'The same, with look-alike letters of other scripts replaced. Null for a player from format 1 or 2, until someone next chooses a name.';
