WITH numbered AS (
  SELECT
    area,
    rent,
    ROW_NUMBER() OVER (PARTITION BY area ORDER BY rent) AS position,
    COUNT(*) OVER (PARTITION BY area) AS known
  FROM answers
  WHERE rent IS NOT NULL
)
SELECT area, AVG(rent) AS median
FROM numbered
WHERE position IN ((known + 1) / 2, (known + 2) / 2)
GROUP BY area;
