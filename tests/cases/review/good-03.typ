#set page(paper: "a4", margin: 1.5cm)
#set text(size: 10pt)
#let role(what, when) = [*#what* #h(1fr) #when]
#align(center)[#text(18pt)[*Arnab Debbarma*] \ Agartala | +91 70854 19362 | arnab.debbarma.ece\@example.com | github.com/adebbarma]

== Education
#role[B.Tech Electronics and Communication, NIT Agartala][2023 – 2027] \
CGPA 8.8/10, ranked 5th of 118

== Experience
#role[Embedded Intern, Gomati Metering, Hyderabad][May 2026 – Jul 2026]
- Lowered the sleep current of an STM32 water meter from 48 µA to 9 µA, extending projected battery life past eight years
- Wrote a dual-bank bootloader in C that survived all 500 power cuts injected during updates
- Isolated an I2C lock-up with a logic analyser and added bus recovery, clearing the last blocker for a 2,000-meter pilot
- Scripted the end-of-line test in Python, taking each unit from four minutes to 50 seconds
- Documented the field update procedure, letting two technicians upgrade pilot meters without an engineer on site

#role[Undergraduate Researcher, VLSI Lab, NIT Agartala][Aug 2026 – Present]
- Develop a fixed-point FFT core in Verilog that uses 30% fewer DSP slices than the lab's previous design
- Maintain a regression suite of 240 vectors on which three postgraduate students rely for their theses

== Projects
#role[Rubber smokehouse monitor][Jan 2026 – Apr 2026]
- Designed a four-channel thermocouple board in KiCad for Rs 900, a fifth of the price of a commercial logger
- Split sampling and radio work into FreeRTOS tasks, losing no readings over a 45-day field trial
- Alerted the night watchman to overheating by buzzer and SMS, reducing scorched sheets from 7% to 2%

#role[Pocket oscilloscope][Aug 2025 – Nov 2025]
- Captured signals at 1 MS/s using DMA and a circular buffer, with amplitude within 3% of a bench instrument
- Published the schematic and assembly notes so that juniors could finish lab work in their hostels

== Skills
*Firmware:* C, Python, STM32, FreeRTOS, I2C, DMA \
*Hardware:* Verilog, KiCad, logic analyser

== Leadership
#role[Workshop Lead, Robotics Club][Jul 2025 – Apr 2026]
- Taught soldering and board bring-up to 90 first-years, of whom 76 left with a working line follower
- Started a component lending shelf that saved the club Rs 22,000 in repeat purchases
