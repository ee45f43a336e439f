#set page(margin: (x: 2cm, y: 1.6cm))
#grid(columns: (1fr, auto), text(18pt, weight: "bold")[Yashwant Sahu], [Raipur, Chhattisgarh \ +91 62648 39107 \ yashwant.sahu.mech\@example.com])

= Education
B.Tech Mechanical Engineering, NIT Raipur, 2024 – 2028, CGPA 7.7

= Training
*Mahanadi Rice Machinery*, Vocational Trainee, May 2026 – July 2026
- Measured vibration on 12 polishers and rebalanced three rotors, ending weekly bearing changes
- Attended daily meetings with the maintenance department
- Drafted a spares catalogue of 85 parts in AutoCAD for the firm's dealers

= Projects
*Solar mahua dryer*, 15-01-2026 to 20-04-2026
- Evened out airflow across five trays using Fluent, shortening drying from four days to two
- Welded a Rs 6,500 prototype now used by a women's collective in Dhamtari

= Skills
AutoCAD (Expert), Fluent (Advanced), Welding (Intermediate)

= Achievements
- Won first prize in the Class 7 general knowledge quiz
- Sports captain of the middle school
- Bronze medal in a Class 4 abacus contest
- Lead role in the Class 8 annual day play
