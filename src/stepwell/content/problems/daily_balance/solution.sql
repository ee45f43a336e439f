WITH daily AS (
  SELECT account, day, SUM(amount) AS amount
  FROM transfers
  GROUP BY account, day
)
SELECT account, day, SUM(amount) OVER (PARTITION BY account ORDER BY day) AS balance
FROM daily
ORDER BY account, day;
