#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[YASH KOTHAWADE] \
Email: yash.kothawade\@example.com \
Mobile: 90000 00049

#grid(columns: (1fr, 4.6cm), column-gutter: 1.2cm, [
= Experience
*Testing Intern*, Kesari Softworks \
Jun 2025 – Jul 2025
- Checked each release on six phones

= Key Skills
- Python and SQL
- MS Excel
], [
= Education
*B.Sc Computer Science* \
Thangammal Periyasamy College of Arts and Science for Women \
2023 – 2026

*HSC* \
Malar Matriculation Higher Secondary School \
2023
])
