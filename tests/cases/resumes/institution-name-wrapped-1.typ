#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[Yash Kothawade] \
yash.kothawade\@example.com | +91 90000 00028

#grid(columns: (5cm, 1fr), column-gutter: 1cm, [
= Education
*Shri Annasaheb Vithoba Ranadive Institute of Technology and Research* \
B.Tech in Computer Science \
2022 – 2026

= Technical Skills
Languages: C, Java, Python \
Tools: Git, MySQL
], [
= Projects
*Expense Splitter*
- Divides a trip's bills among friends
- Sends reminders each Sunday

*Mask Detector*
- Flags uncovered faces in a video feed
])
