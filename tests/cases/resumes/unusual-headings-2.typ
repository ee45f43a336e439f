#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[Farheen Qadri] \
farheen.qadri\@example.com | +91 90000 00096

= Where I Studied
*Varahi College of Engineering* #h(1fr) 2023 – 2027 \
B.E. in Computer Science

= Where I've Worked
*Backend Intern*, Lanternfish Labs #h(1fr) May 2025 – Jul 2025
- Added three REST endpoints

= Things I've Built
*Auto Fare Checker*
- Estimates rickshaw fares from a map

= Key Skills
- Python and SQL
- MS Excel
