#set page(margin: 1.8cm)
#set text(10pt)
#show heading: it => block(below: 8pt, stack(spacing: 4pt, text(12pt, upper(it.body)), line(length: 100%, stroke: 0.5pt)))
#text(19pt, weight: "bold")[S. Tamilvannan] \
+91 90000 00061 • s.tamilvannan\@example.com

= Education
Amaltas College of Engineering \
B.E. in Computer Engineering, 2022 - 2026

= Experience
*SDE Intern | Payments Platform* #h(1fr) May 2025 – Jul 2025 \
_Lanternfish Labs_ #h(1fr) Bengaluru
- Added retries to refunds

*Trainee | Supply Chain* #h(1fr) Dec 2024 – Jan 2025 \
_Orukal Pumps_ #h(1fr) Coimbatore
- Automated the stores register

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
