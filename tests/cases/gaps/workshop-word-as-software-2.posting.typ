#set text(10.5pt)
#set page(margin: 2cm)
== Electrical Maintenance Intern
== Requirements
- Testing of Transformers, Relay panels and circuit breakers
- MATLAB
