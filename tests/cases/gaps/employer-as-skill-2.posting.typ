#set text(10.5pt)
#set page(margin: 2cm)
== Campus drive: Zoho Corporation
Role: Developer Intern \
Zoho will visit our campus on 12 January. Students who wish to join Zoho must know C and MySQL.
