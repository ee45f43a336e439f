SELECT
  module,
  COUNT(mark) AS sat,
  ROUND(100 * COUNT(CASE WHEN mark >= 40 THEN 1 END) / NULLIF(COUNT(mark), 0), 1) AS pass_rate
FROM results
GROUP BY module;
