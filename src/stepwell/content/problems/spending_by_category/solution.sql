SELECT category, SUM(amount) AS total
FROM payments
GROUP BY category
HAVING SUM(amount) > 50
ORDER BY total DESC, category;
