SELECT name, RANK() OVER (ORDER BY seconds) AS place
FROM runners
ORDER BY place, name;
