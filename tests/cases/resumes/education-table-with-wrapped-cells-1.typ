#set page(margin: 1.8cm)
#set text(10pt)
#show heading: it => block(below: 8pt, stack(spacing: 4pt, text(12pt, upper(it.body)), line(length: 100%, stroke: 0.5pt)))
#text(19pt, weight: "bold")[Anirban Tarafdar] \
Email: anirban.tarafdar\@example.com \
Mobile: 90000 00067

= Academic Qualifications
#table(columns: (1.6cm, 3.2cm, 3.8cm, 2.8cm, 1.8cm), align: center + horizon,
  [*Year*], [*Examination Passed*], [*Institution*], [*Board / University*], [*Marks*],
  [2026], [B.Tech in Electronics and Communication], [Vanamala Institute of Science and Technology, Guntur], [Krishnaveni Technical University], [8.14 CGPA],
  [2022], [Intermediate (MPC)], [Sri Vennela Junior College, Tenali], [Board of Intermediate Education], [94%],
  [2020], [SSC], [Little Lark English Medium High School], [State Board], [96%])

= Key Skills
- Python and SQL
- MS Excel
