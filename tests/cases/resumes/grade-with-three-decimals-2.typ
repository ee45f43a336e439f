#set page(margin: 1.8cm)
#set text(10pt)
#show heading: it => block(below: 8pt, stack(spacing: 4pt, text(12pt, upper(it.body)), line(length: 100%, stroke: 0.5pt)))
#text(19pt, weight: "bold")[ROHIT DANDAVANE] \
+91 90000 00056 • rohit.dandavane\@example.com

= Education
#table(columns: 4, [*Degree*], [*Institute*], [*CGPA / %*], [*Year*],
  [B.Tech (ECE)], [Kaveripuram Institute of Technology], [9.127], [2027],
  [Class XII], [Ashoka Grove Public School], [91.333%], [2023])

= Key Skills
- Python and SQL
- MS Excel
