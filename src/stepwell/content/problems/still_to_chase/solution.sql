SELECT name, COALESCE(reply, 'silent') AS status
FROM guests
WHERE reply = 'maybe' OR reply IS NULL;
