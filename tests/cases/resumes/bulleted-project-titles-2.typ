#set text(10.5pt)
#text(19pt, weight: "bold")[Farheen Qadri] \
+91 90000 00085 • farheen.qadri\@example.com

= Education
Amaltas College of Engineering \
B.E. in Computer Engineering, 2022 - 2026

= Projects
- *Expense Splitter* #h(1fr) React, Firebase
  - Divides a trip's bills among friends
  - Sends reminders each Sunday
- *Mask Detector* #h(1fr) Python, OpenCV
  - Flags uncovered faces in a video feed

= Technical Skills
Languages: C, Java, Python \
Tools: Git, MySQL
