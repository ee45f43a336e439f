#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[S. Tamilvannan] \
Email: s.tamilvannan\@example.com \
Mobile: 90000 00045

= Academic Details
B.Sc in Computer Science, Palash Degree College, 2022 - 2025 \
Percentage: 76%

= Internship
#grid(columns: (1fr, 1.6cm), column-gutter: 1cm, align: (left, right),
  [*Orukal Pumps Pvt. Ltd.* \ _Production Intern_
   - Timed each station of the assembly line
   - Drew a new layout for the stores],
  [16 June 2025 to 14 August 2025])

= Key Skills
- Python and SQL
- MS Excel
