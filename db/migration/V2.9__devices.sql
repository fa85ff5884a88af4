ALTER TABLE tokens ADD COLUMN used_at TIMESTAMP(3) WITH TIME ZONE;
ALTER TABLE tokens ADD COLUMN public_key VARCHAR;
COMMENT ON COLUMN tokens.kind IS 'player, guest, operator or link, which sign in; invitation, code, recovery or passkey, which lead to one that does.';
COMMENT ON COLUMN tokens.used_at IS 'When a code or a recovery link was spent, or when the latest challenge that a passkey answered was made.';
COMMENT ON COLUMN tokens.public_key IS 'A passkey''s attested credential data, in Base64.';
