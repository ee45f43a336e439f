SELECT category, SUM(amount) AS total
FROM payments
WHERE amount > 50
GROUP BY category
ORDER BY total DESC, category;
