-- en: The receipt of each game
-- ko: 게임별 영수증
-- Each game's receipt, and whether its seed is the one that it committed to.
SELECT g.id AS game_id,
       g.type,
       g.commitment = RAWTOHEX(HASH('SHA-256', 'rollbook-seed:' || g.seed)) AS seed_matches,
       c.hash AS receipt
FROM games g
JOIN commands c ON c.game_id = g.id
WHERE c.command_index = (SELECT MAX(command_index) FROM commands WHERE game_id = g.id)
ORDER BY g.id DESC;
