#set text(10.5pt)
#set page(margin: 2cm)
== Analyst Intern
== Skills
Power BITableauMachine LearningSQLExcel
