SELECT account, day, SUM(amount) OVER (PARTITION BY account ORDER BY day) AS balance
FROM transfers
ORDER BY account, day;
