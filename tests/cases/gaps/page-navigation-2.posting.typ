#set text(10.5pt)
#set page(margin: 2cm)
Home | Practice | Learn Python | Learn C++ | DSA Sheet | Mentorship | Login

== Graphic Design Intern
Rangrez Studio
== Requirements
- Photoshop
- Illustrator
