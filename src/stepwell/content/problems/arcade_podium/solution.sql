WITH bests AS (
  SELECT game_id, player, MAX(score) AS best
  FROM plays
  GROUP BY game_id, player
),
ranked AS (
  SELECT *, DENSE_RANK() OVER (PARTITION BY game_id ORDER BY best DESC) AS place
  FROM bests
)
SELECT games.title, ranked.player, ranked.best
FROM ranked
JOIN games ON games.id = ranked.game_id
WHERE ranked.place <= 2
ORDER BY games.title, ranked.best DESC, ranked.player;
