SELECT street, rent
FROM rooms
WHERE area IN ('Docks', 'Old Town') AND rent <= 500
ORDER BY rent, street;
