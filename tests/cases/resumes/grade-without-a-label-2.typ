#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(19pt, weight: "bold")[Kavya Nellikode] \
Email: kavya.nellikode\@example.com \
Mobile: 90000 00050

= Education
*Varahi College of Engineering* #h(1fr) 2023 – 2027 \
B.E. Information Science #h(1fr) *8.73*

*Sampige PU College* #h(1fr) 2021 – 2023 \
PUC (PCMB) #h(1fr) *92.4*

= Skills
C++, Python, Linux

= Languages Known
English, Hindi
