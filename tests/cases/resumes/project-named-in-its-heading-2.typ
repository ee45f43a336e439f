#set text(10.5pt)
#text(19pt, weight: "bold")[YASH KOTHAWADE] \
+91 90000 00048 • yash.kothawade\@example.com

= Academic Details
B.Sc in Computer Science, Palash Degree College, 2022 - 2025 \
Percentage: 76%

= Internship – Kesari Softworks (Java Intern)
- Fixed defects in the payroll module

= Final Year Project – Flood Alert System
- Sends an SMS when the river crosses a set level

= Skills
HTML, CSS, JavaScript, SQL

= Hobbies
Chess, cycling
