-- en: Every Pokémon caught
-- ko: 잡은 포켓몬 전체
-- Every Pokémon caught: by anyone, or by the player named by running SET @player = 'pobi' first.
SELECT p.name AS player,
       g.id AS game_id,
       BTRIM(CAST((e.payload FORMAT JSON)."pokemon"."kind" AS VARCHAR), '"') AS caught,
       c.accepted_at
FROM players p
JOIN games g ON g.player_id = p.id AND g.type = 'pokemon'
JOIN events e ON e.game_id = g.id AND e.type = 'PokemonCaught'
JOIN commands c ON c.game_id = e.game_id AND c.command_index = e.command_index
WHERE p.name = COALESCE(@player, p.name)
ORDER BY g.id, e.version;
