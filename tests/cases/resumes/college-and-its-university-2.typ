#set text(10.5pt)
#text(19pt, weight: "bold")[GURLEEN SANDHAR] \
+91 90000 00063 • gurleen.sandhar\@example.com

= Education
*Mahua Women's College* #h(1fr) 2023 – 2026 \
*University of Uttargiri* #h(1fr) Uttargiri \
B.Sc. (Hons.) Mathematics #h(1fr) CGPA: 7.9

*Ashoka Grove Public School* #h(1fr) 2023 \
Class XII #h(1fr) 90%

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
