SELECT name, RANK() OVER (ORDER BY seconds) AS place
FROM runners
WHERE seconds IS NOT NULL
ORDER BY place, name;
