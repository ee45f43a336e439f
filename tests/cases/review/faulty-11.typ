#set page(paper: "a4", margin: 2cm)
= Fathima Nasrin K
Kozhikode, Kerala | fathima.nasrin.k\@example.com | linkedin.com/in/fathimanasrink

== Education
B.Tech Electronics and Communication, NIT Calicut, 2024 – 2028. CGPA 8.3

== Technical skills
/ Design: Verilog, Vivado, LTspice
/ Programming: Python, TensorFlow

== Experience
*Digital Design Intern*, Chaliyar Microsystems, May 2026 – July 2026
- Coded an SPI controller in Verilog that met timing at 125 MHz on an Artix-7
- Exposed five FIFO overflow bugs before board bring-up by driving random traffic from a testbench written in SystemVerilog
- Parsed Vivado reports with Python, saving the lead 30 minutes on every build

== Projects
*Five-stage RISC-V core*, January 2026 – April 2026
- As a team of four, we completed the pipeline and we passed all 38 instruction tests

*ECG front end*, August 2025 – November 2025
- Simulated a notch filter in LTspice that suppressed mains hum by 42 dB
- Assembled the circuit for Rs 350; the second-year lab now uses it as an experiment
