#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[ANIRBAN TARAFDAR] \
+91 90000 00051 • anirban.tarafdar\@example.com

= Education
*Master of Computer Applications* #h(1fr) 2025 – 2027 \
_Sahyog Institute of Management, Bhilwara, Rajasthan_ #h(1fr) CGPA 8.0

*BCA* #h(1fr) 2022 – 2025 \
_Gulmohar College, Kota_ #h(1fr) CGPA 7.6

= Technical Skills
Languages: C, Java, Python \
Tools: Git, MySQL
