#set text(10.5pt)
#set page(margin: 2cm)
== Graduate Trainee
#table(columns: 2,
  [SSC], [Minimum 70%],
  [HSC], [Minimum 75%],
  [Backlogs], [No live backlogs allowed],
  [Skills], [Python],
)
