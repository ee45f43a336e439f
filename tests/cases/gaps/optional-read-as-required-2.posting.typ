#set text(10.5pt)
#set page(margin: 2cm)
== Design Intern
== Requirements
- AutoCAD
- Preference will be given to students who know Revit
- SketchUp is welcome, though we can teach you
