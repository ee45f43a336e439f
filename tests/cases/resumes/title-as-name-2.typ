#set text(10.5pt)
#align(center, text(24pt, weight: "bold", underline[CARRICULAM VITAE]))
#grid(columns: (1fr, auto), [*Harini Velmurugan* \ 14, Kamarajar Street, Salem], [hv05\@example.com \ 90000 00022])

= Education
B.Tech in Information Technology, Neelgiri Institute of Technology, 2023 - 2027 \
CGPA: 7.9

= Technical Skills
Languages: C, Java, Python \
Tools: Git, MySQL
