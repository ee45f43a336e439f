#set page(margin: 1.8cm)
#set text(10pt)
#show heading: it => block(below: 8pt, stack(spacing: 4pt, text(12pt, upper(it.body)), line(length: 100%, stroke: 0.5pt)))
#text(19pt, weight: "bold")[Farheen Qadri] \
Email: farheen.qadri\@example.com \
Mobile: 90000 00016

= Scholastic Record
#table(columns: (4.2cm, 3.4cm, 2.2cm, 2cm), stroke: (x, y) => (bottom: 0.4pt),
  [*Name of the Institute*], [*Degree*], [*Duration*], [*Score*],
  [Rukmini Sadan College of Computer Studies, Nashik], [Master of Computer Applications], [2025 - 2027], [8.6 CGPA (Sem II)],
  [Gulmohar College of Arts and Science, Dhule], [Bachelor of Science in Mathematics], [2022 - 2025], [77.5%])

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
