#set text(10.5pt)
#set page(margin: 2cm)
Tanmay Bhosekar \
tanmay.bhosekar\@example.com | +91 90000 00012

== ABOUT ME
My elder brother, a Java developer, got me into coding, and I have written Python ever since.

== EDUCATION
B.Tech in Computer Science and Engineering, Marigold Institute of Technology, 2023 - 2027 \
CGPA: 8.2
