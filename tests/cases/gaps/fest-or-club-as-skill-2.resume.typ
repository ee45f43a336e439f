#set text(10.5pt)
#set page(margin: 2cm)
Tanmay Bhosekar \
tanmay.bhosekar\@example.com | +91 90000 00012

== EDUCATION
B.Tech in Computer Science and Engineering, Marigold Institute of Technology, 2023 - 2027 \
CGPA: 8.2

== EXTRA-CURRICULAR
- Volunteer at Spring Fest 2025
- Captain of Ruby House in school

== PROJECTS
Fest Portal
- Built the fest's ticket site in React
