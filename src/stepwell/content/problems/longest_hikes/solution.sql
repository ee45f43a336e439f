SELECT name, km
FROM hikes
WHERE km = (SELECT MAX(km) FROM hikes);
