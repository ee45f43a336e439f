SELECT street, rent
FROM rooms
WHERE area = 'Docks' OR area = 'Old Town' AND rent <= 500
ORDER BY rent, street;
