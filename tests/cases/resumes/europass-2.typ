#set text(10pt)
#show heading: set text(12pt, fill: navy)
#text(18pt)[*Meghana Kallurkar*] \
*Nationality:* Indian *Date of birth:* 21/03/2004 *Gender:* Female \
*Email address:* meghana.k\@example.com

= WORK EXPERIENCE
#text(fill: blue)[*Firmware Intern*] \
*_Lanternfish Labs_* \[ 19/05/2025 – 18/07/2025 \] \
*City:* Bengaluru | *Country:* India
- Wrote a driver for a humidity sensor

= EDUCATION AND TRAINING
#text(fill: blue)[*Bachelor of Engineering*] \
*_Varahi College of Engineering_* \[ 22/08/2022 – Current \] \
*City:* Udupi | *Country:* India | *Field(s) of study:* Electronics | *Level in EQF:* EQF level 6

= LANGUAGE SKILLS
*Mother tongue(s):* Kannada
