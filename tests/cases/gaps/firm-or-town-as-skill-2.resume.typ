#set text(10.5pt)
#set page(margin: 2cm)
Tanmay Bhosekar \
tanmay.bhosekar\@example.com | +91 90000 00012

Address: 14, Spring Valley Colony, Ada Bazar, Indore

== EDUCATION
B.Tech in Computer Science and Engineering, Marigold Institute of Technology, 2023 - 2027 \
CGPA: 8.2

== EXPERIENCE
Intern, Unity Small Savings Society, Jun 2026 - Jul 2026
- Wrote Java reports for the loans desk
