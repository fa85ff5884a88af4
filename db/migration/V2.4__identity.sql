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
