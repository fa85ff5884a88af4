-- en: Every blow of the latest adventure
-- ko: 최근 모험의 모든 공격
-- Every blow of one adventure: the latest, or the one named by running SET @game = 12 first.
SELECT game_id,
       version,
       BTRIM(CAST((payload FORMAT JSON)."attacker" AS VARCHAR), '"') AS attacker,
       CAST(CAST((payload FORMAT JSON)."roll" AS VARCHAR) AS INT) AS roll,
       CAST(CAST((payload FORMAT JSON)."damage" AS VARCHAR) AS INT) AS damage,
       CAST(CAST((payload FORMAT JSON)."hpLeft" AS VARCHAR) AS INT) AS target_hp_left
FROM events
WHERE type = 'AttackMade'
  AND game_id = COALESCE(@game, SELECT MAX(id) FROM games WHERE type = 'pokemon')
ORDER BY version;
