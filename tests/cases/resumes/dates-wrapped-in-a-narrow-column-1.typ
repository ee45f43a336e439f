#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[FARHEEN QADRI] \
farheen.qadri\@example.com | +91 90000 00044

= Education
B.Tech in Information Technology, Neelgiri Institute of Technology, 2023 - 2027 \
CGPA: 7.9

= Work Experience
#grid(columns: (2cm, 1fr), column-gutter: 1cm, row-gutter: 16pt,
  [December 2025 – February 2026], [*Backend Intern* \ Lanternfish Labs \ Added three REST endpoints to the orders service. \ Wrote their tests.],
  [September 2024 – November 2024], [*Testing Intern* \ Kesari Softworks \ Checked each release on six phones.])

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
