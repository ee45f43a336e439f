#set page(margin: 1.6cm)
#set text(size: 10pt)
#show heading: set text(fill: rgb("#1f3a5f"))
#text(20pt, weight: "bold")[Jignesh Vaghela] \
Rajkot, Gujarat · +91 82004 57193 · jignesh.vaghela.th\@example.com · linkedin.com/in/jigneshvaghela-th

Mechanical engineering student focused on thermal systems, with two plant internships that lowered fuel and power bills and a battery cooling design proven on track.

== Education
#table(columns: (1fr, auto, auto), stroke: none,
[B.Tech Mechanical Engineering, SVNIT Surat], [2023 – 2027], [CGPA 8.5],
[Class XII, Gujarat Board], [2023], [92%])

== Internships
*Energy Intern, Machchhu Ceramics, Morbi* #h(1fr) May 2026 – July 2026
- Balanced the heat flows of a 120 m roller kiln and showed that 23% of the fuel energy left with the cooling air
- Sized a duct to carry that air to the dryer; once installed, it reduced the dryer's gas use by 14%
- Located failed insulation through thermal imaging, enabling repairs within an already planned shutdown
- Automated the daily gas-per-tile report in Python, saving the shift engineer 40 minutes each morning

*Maintenance Intern, Aji Forge Works, Rajkot* #h(1fr) May 2025 – June 2025
- Tagged 58 compressed air leaks whose repair allowed one 30 kW compressor to stay off at night
- Drew the plant's air network in AutoCAD so that fitters could isolate a bay without stopping the hammers

== Projects
*Battery cooling, Formula Student electric car* #h(1fr) August 2025 – April 2026
- Compared six duct layouts in ANSYS Fluent and narrowed the temperature spread between cells from 11 °C to 4 °C
- Validated the model with 16 thermocouples, matching measured peaks to within 2 °C
- Modelled the enclosure in SolidWorks; it passed rain and electrical scrutineering at the first attempt

*Evaporative vegetable store* #h(1fr) January 2025 – April 2025
- Constructed a 60 kg store for Rs 3,200 that held produce 9 °C below the afternoon temperature
- Trialled it with four street vendors, whose tomatoes stayed saleable for three extra days

== Responsibility
*Powertrain Lead, Formula Student team* #h(1fr) May 2026 – Present
- Lead seven students and a Rs 4 lakh budget, with all parts for the next car delivered on schedule
- Chair weekly design reviews that catch clashes before parts go out for machining

== Skills
ANSYS Fluent, SolidWorks, AutoCAD, Python, heat balance, thermal imaging
