-- en: Every roll of the latest race
-- ko: 최근 경주의 모든 주사위
-- Every roll of one race: the latest, or the one named by running SET @game = 12 first.
SELECT e.game_id,
       CAST(CAST((e.payload FORMAT JSON)."round" AS VARCHAR) AS INT) AS round,
       c.name AS car,
       CAST(CAST((e.payload FORMAT JSON)."rolls"[c.lane] AS VARCHAR) AS INT) AS roll,
       CAST(CAST((e.payload FORMAT JSON)."positions"[c.lane] AS VARCHAR) AS INT) AS position
FROM events e
JOIN race_cars c ON c.game_id = e.game_id
WHERE e.type = 'RoundPlayed'
  AND e.game_id = COALESCE(@game, SELECT MAX(id) FROM games WHERE type = 'race')
ORDER BY e.version, c.lane;
