#set text(10.5pt)
#set page(margin: 2cm)
== Design Intern
== Requirements
- Proficiency in SolidWorks, ideally with a certificate
- GD&T is essential while Ansys is an added advantage
