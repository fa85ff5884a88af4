CREATE TABLE webhooks (
    id BIGINT PRIMARY KEY,
    url VARCHAR NOT NULL,
    format VARCHAR NOT NULL,
    events VARCHAR NOT NULL,
    language VARCHAR NOT NULL,
    secret VARCHAR NOT NULL,
    removed BOOLEAN NOT NULL,
    failure VARCHAR
);
COMMENT ON TABLE webhooks IS 'Local: one row a receiver of webhooks. A restore neither removes one nor brings one back.';
COMMENT ON COLUMN webhooks.url IS 'Where they go. Empty once it is removed.';
COMMENT ON COLUMN webhooks.format IS 'json, slack or discord.';
COMMENT ON COLUMN webhooks.events IS 'The events that it wants, with commas. Empty for all.';
COMMENT ON COLUMN webhooks.secret IS 'The key that signs them. Empty once it is removed.';
COMMENT ON COLUMN webhooks.failure IS 'Why the latest try failed. Null if it did not.';
