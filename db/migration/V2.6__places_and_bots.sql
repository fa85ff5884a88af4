-- Places, reserved seats and bots that stand in.

ALTER TABLE scores ADD COLUMN place INTEGER;
COMMENT ON COLUMN scores.place IS 'In a match, one more than the seats that did better. Null where there are only winners and losers.';

ALTER TABLE matches ADD COLUMN bot_awaited BOOLEAN DEFAULT FALSE NOT NULL;
UPDATE matches SET bot_awaited = TRUE
WHERE game_id IN (SELECT game_id FROM match_seats WHERE awaited AND player_id = CAST('9d0b84c9-6ddf-3345-908e-5d37bb9577bd' AS UUID));
CREATE INDEX matches_by_bot_awaited ON matches (bot_awaited);
COMMENT ON COLUMN matches.bot_awaited IS 'True if it waits for a bot, in a seat of its own or in that of a player who left.';
COMMENT ON COLUMN match_seats.seat IS 'Counts from 1. Those whose reserved seat is empty come last.';
COMMENT ON COLUMN match_seats.awaited IS 'True if the match waits for this player to take a reserved seat, to reveal or to move.';
