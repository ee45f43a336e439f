#set text(10.5pt)
#set page(margin: 2cm)
== Analyst Intern, Chennai
Stipend: Rs 12,000 a month
== Eligibility
- Pursuing a graduate degree (B.Tech, BCA or B.Sc)

== Skills
- Python
