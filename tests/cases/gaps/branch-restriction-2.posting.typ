#set text(10.5pt)
#set page(margin: 2cm)
== Process Intern
Only students pursuing B.Tech in Chemical or Petroleum Engineering may apply. CSE and IT students are not eligible. \
Skills: Aspen Plus
