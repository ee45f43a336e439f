#set text(10.5pt)
#set page(margin: 2cm)
Tanmay Bhosekar \
tanmay.bhosekar\@example.com | +91 90000 00012

== EDUCATION
B.Tech in Computer Science and Engineering, Marigold Institute of Technology, 2023 - 2027 \
CGPA: 8.2

== SKILLS
Python, SQL

== LINGUISTIC PROFICIENCY
#table(columns: 4,
  [Language], [Read], [Write], [Speak],
  [English], [Yes], [Yes], [Yes],
  [Marathi], [Yes], [Yes], [Yes],
)
