#set text(10pt)
#show heading: set text(12pt, fill: navy)
#align(center)[#text(16pt)[*KAVERIPURAM UNIVERSITY*] \ *GRADE CARD*]

Name of the Student: *Divya Senthilnathan* #h(1fr) Register No: 7122104018 \
Programme: B.E. Computer Science and Engineering #h(1fr) Semester: IV
#table(columns: (auto, 1fr, auto, auto), [*Course Code*], [*Course Title*], [*Credits*], [*Letter Grade*],
  [CS3401], [Algorithms], [4], [A+],
  [CS3492], [Database Management Systems], [3], [A],
  [CS3481], [Java Programming Laboratory], [2], [O])

Credits earned: 9 #h(1fr) GPA: 8.89 #h(1fr) CGPA: 8.41 \
Date of issue: 18.07.2025 #h(1fr) Registrar (Evaluation)
