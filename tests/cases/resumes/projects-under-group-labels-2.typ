#set text(10.5pt)
#text(19pt, weight: "bold")[GURLEEN SANDHAR] \
Email: gurleen.sandhar\@example.com \
Mobile: 90000 00063

= Education
Amaltas College of Engineering \
B.E. in Computer Engineering, 2022 - 2026

= Projects
#underline[*Web Development*]
- *Expense Splitter:* divides a trip's bills among friends
- *Alumni Directory:* searches old students by batch

#underline[*Machine Learning*]
- *Mask Detector:* flags uncovered faces in a video
- *Spam Sorter:* separates promotional messages

= Key Skills
- Python and SQL
- MS Excel
