SELECT name
FROM rooms
WHERE id NOT IN (SELECT room_id FROM classes WHERE day = 'Fri');
