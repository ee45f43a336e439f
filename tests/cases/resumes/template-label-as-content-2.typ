#set page(margin: 1.8cm)
#set text(10pt)
#show heading: it => block(below: 8pt, stack(spacing: 4pt, text(12pt, upper(it.body)), line(length: 100%, stroke: 0.5pt)))
#text(19pt, weight: "bold")[Yash Kothawade] \
yash.kothawade\@example.com | +91 90000 00068

= Education
#text(12pt)[*Bachelor of Engineering*] \
Varahi College of Engineering \
#text(8pt, fill: teal)[_08/2023 - Present_] \
#text(8pt, fill: teal)[_Relevant Courses_]
#grid(columns: (1fr, 1fr), [- Algorithms], [- Computer Networks])

#text(12pt)[*Class XII*] \
Sampige PU College \
#text(8pt, fill: teal)[_06/2021 - 04/2023_] \
#text(8pt, fill: teal)[_Subjects_]
#grid(columns: (1fr, 1fr), [- Physics], [- Mathematics])

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
