SELECT name
FROM rooms
WHERE NOT EXISTS (
  SELECT 1
  FROM classes
  WHERE classes.room_id = rooms.id AND classes.day = 'Fri'
);
