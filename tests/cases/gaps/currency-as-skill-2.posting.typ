#set text(10.5pt)
#set page(margin: 2cm)
== Research Intern, Calgary
== Requirements
- SolidWorks and CAD drafting
- Able to pay PHP 2,500 for the medical test if applying from the Philippines
