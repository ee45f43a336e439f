WITH days AS (
  SELECT member, day
  FROM visits
),
labelled AS (
  SELECT member, julianday(day) - ROW_NUMBER() OVER (PARTITION BY member ORDER BY day) AS streak
  FROM days
),
streaks AS (
  SELECT member, COUNT(*) AS length
  FROM labelled
  GROUP BY member, streak
)
SELECT member, MAX(length) AS longest
FROM streaks
GROUP BY member;
