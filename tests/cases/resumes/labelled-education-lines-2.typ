#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[Farheen Qadri] \
+91 90000 00074 • farheen.qadri\@example.com

= Academic Details
*Bachelor of Science*
#grid(columns: (4cm, 0.5cm, 1fr), row-gutter: 7pt,
  [Name of College], [:], [Mahua Women's College],
  [Specialization], [:], [Chemistry],
  [Year of Passing], [:], [2026])

*Class XII*
#grid(columns: (4cm, 0.5cm, 1fr), row-gutter: 7pt,
  [Name of School], [:], [Ashoka Grove Public School],
  [Marks], [:], [83%])

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
