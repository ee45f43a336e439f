#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[FARHEEN QADRI] \
+91 90000 00096 • farheen.qadri\@example.com

= Education
*B.E. in Computer Science* #h(1fr) 2023 – 2027 \
Varahi College of Engineering

*Pre-University College* #h(1fr) 2021 – 2023 \
Sampige PU College, 92%

*High School* #h(1fr) 2021 \
Tunga Vidya Mandir, 94%

= Skills
HTML, CSS, JavaScript, SQL

= Hobbies
Chess, cycling
