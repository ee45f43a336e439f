#set page(margin: 1.8cm)
#set text(10pt)
#show heading: it => block(below: 8pt, stack(spacing: 4pt, text(12pt, upper(it.body)), line(length: 100%, stroke: 0.5pt)))
#align(center, text(18pt)[*BIO DATA*])
#table(columns: (4.5cm, auto, 1fr), stroke: none,
  [Name of Father], [:], [Sasidharan Thekkedath],
  [Name of Mother], [:], [Latha Sasidharan],
  [Name of Candidate], [:], [Arjun Thekkedath],
  [E-mail], [:], [at04\@example.com])

= Academic Details
B.Sc in Computer Science, Palash Degree College, 2022 - 2025 \
Percentage: 76%

= Skills
HTML, CSS, JavaScript, SQL

= Hobbies
Chess, cycling
