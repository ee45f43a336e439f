#set text(10.5pt)
#grid(columns: (5cm, 1fr), column-gutter: 1cm, block(fill: rgb("293e49"), inset: 10pt, width: 100%, text(fill: white)[
  #text(13pt)[Contact] \ meghana.k\@example.com \ \
  #text(13pt)[Top Skills] \ Embedded C \ MATLAB \ \
  #text(13pt)[Honors-Awards] \ Best Paper Award
]), [
  #text(24pt)[Meghana Kallurkar] \ ECE undergraduate | Firmware \ #text(fill: gray)[Udupi, Karnataka, India]

  #text(15pt)[Experience]

  #text(12pt)[Lanternfish Labs] \ 1 year 1 month

  #text(11.5pt)[Firmware Engineer] \ January 2026 - June 2026 (6 months)

  #text(11.5pt)[Firmware Intern] \ June 2025 - December 2025 (7 months) \ #text(fill: gray)[Bengaluru, Karnataka, India]

  #text(15pt)[Education]

  #text(12pt)[Varahi College of Engineering] \ Bachelor of Engineering - BE, Electronics · (2022 - 2026)
])
