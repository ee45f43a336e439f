SELECT clubs.name, COUNT(members.id) AS paid_members
FROM clubs
LEFT JOIN members ON members.club_id = clubs.id
WHERE members.paid = 1
GROUP BY clubs.id, clubs.name;
