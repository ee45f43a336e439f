SELECT a.student AS student_a, b.student AS student_b, COUNT(*) AS shared
FROM enrolments AS a
JOIN enrolments AS b ON b.module = a.module AND a.student < b.student
GROUP BY a.student, b.student
HAVING shared >= 2;
