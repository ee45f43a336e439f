#set text(10.5pt)
#set page(margin: 2cm)
== Mechanical Design Intern
Vajrakut Forgings, Rajkot
== Skills required
- SolidWorks
- GD&T

== More internships like this
CATIA Modeller, Ambarish Auto, Pune, Rs 9,000 \/month \
PLC Programming Intern, Suryakiran Controls, Nashik, Rs 7,000 \/month
