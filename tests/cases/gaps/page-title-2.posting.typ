#set text(10.5pt)
#set page(margin: 2cm)
27\/12\/2026, 10:42 Mail - Inbox \
From: Training and Placement Cell \<tpo\@example.com\> \
To: Third year students

Dear students, \
Please find the details of the drive below. \
Company: Ferrowin Pumps \
Designation: Graduate Engineer Trainee \
Skills: AutoCAD, Excel
