SELECT name, MAX(km) AS km
FROM hikes;
