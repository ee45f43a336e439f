SELECT name, COALESCE(reply, 'silent') AS status
FROM guests
WHERE reply NOT IN ('yes', 'no');
