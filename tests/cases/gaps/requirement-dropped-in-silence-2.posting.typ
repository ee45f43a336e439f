#set text(10.5pt)
#set page(margin: 2cm)
== Automotive Software Intern
The candidate must be hands-on with Embedded C, CANoe and CAPL, and should have used Lauterbach debuggers.
