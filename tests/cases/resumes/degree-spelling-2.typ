#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[YASH KOTHAWADE] \
yash.kothawade\@example.com | +91 90000 00030

= Education
*M - Tech (Data Science)* #h(1fr) 2025 – 2027 \
Kaveripuram Institute of Technology

*B . Sc (Physics)* #h(1fr) 2021 – 2024 \
Mahua Women's College

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
