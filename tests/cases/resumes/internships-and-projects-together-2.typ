#set page(margin: 1.8cm)
#set text(10pt)
#show heading: it => block(below: 8pt, stack(spacing: 4pt, text(12pt, upper(it.body)), line(length: 100%, stroke: 0.5pt)))
#text(19pt, weight: "bold")[Yash Kothawade] \
+91 90000 00054 • yash.kothawade\@example.com

= Academic Details
B.Sc in Computer Science, Palash Degree College, 2022 - 2025 \
Percentage: 76%

= Experience and Projects
*Lanternfish Labs* #h(1fr) May 2025 – Jul 2025 \
_Backend Intern_
- Added three REST endpoints

*Auto Fare Checker* #h(1fr) Feb 2025 – Apr 2025 \
_Self Project_
- Estimates rickshaw fares from a map

*Orukal Pumps Pvt. Ltd.* #h(1fr) Dec 2024 – Jan 2025 \
_Winter Intern_
- Automated the stores register

= Technical Skills
Languages: C, Java, Python \
Tools: Git, MySQL
