#set page(margin: 1.8cm)
#set text(size: 10.5pt)
#align(center)[#text(17pt)[*Karthikeyan Muthuvel*] \ Coimbatore | +91 90476 18253 | karthik.muthuvel\@example.com]

== Education
*PSG College of Technology*, B.E. Electronics and Communication #h(1fr) 2023 – 2027 \
CGPA 8.7/10

== Internship
*Firmware Intern, Noyyal Pump Controls* #h(1fr) Jul 2026 – May 2026
- Wrote dry-run detection in C for an STM32 pump starter, now shipped in 900 units
- Investigated the random resets reported by dealers in Erode and Salem by first collecting twelve failed boards, then setting up a bench with a variable transformer to imitate the rural supply, then capturing the supply rail on an oscilloscope over several days, and finally adding a bulk capacitor and changing the brown-out threshold, after which the resets stopped on all twelve boards and the dealers were informed of the change
- Developed C code on the STM32 to detect dry running, which went into 900 pump starters

== Projects
*Loom stoppage counter* #h(1fr) Jan 2026 – Apr 2026
- Laid out a two-layer sensor board in KiCad costing Rs 410 a loom
- Logged stoppages on 16 looms and showed the owner that two caused half the downtime

*UART core* #h(1fr) Aug 2025 – Oct 2025
- Designed a Verilog reciever that passed 10,000 random frames at 115200 baud

== Skills
C, STM32, Verilog, KiCad, oscilloscope debugging
