#set text(size: 11pt)
#show heading.where(level: 2): it => [#upper(it.body) #line(length: 100%)]
= Lalrinpuii Ralte
Aizawl, Mizoram · +91 87947 30218 · #"lalrinpuii.ralte@example.com"

== Objective
To obtain an entry-level role in a dynamic company where my talents can be put to good use.

== Pastimes
Singing, cooking, watching K-dramas and reading

== Languages
Mizo, English, Hindi

== Coursework
Data Structures, Operating Systems, Databases, Networks

== Education
B.Tech Computer Science, NIT Mizoram, 2023 – 2027, CGPA 9.1

== Skills
Flutter, Dart, Firebase, SQLite

== Projects
*Mizo dictionary app*, Jan 2025 – Jun 2025
- Published an offline Flutter dictionary of 28,000 words, installed 19,000 times
- Sped up search from 900 ms to 40 ms with an SQLite full-text index
- Added a settings screen

== Experience
*Mobile Intern, Tlawng Transit*, May 2026 – Jul 2026
- Shipped seat booking in Dart and Firebase for 60 shared taxis, handling 4,000 trips a month
- Currently fixing payment timeouts, bringing failed bookings from 8% to 2%

== Awards
Winner among 300 teams, national student app challenge, 2026
