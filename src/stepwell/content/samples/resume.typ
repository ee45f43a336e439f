// The source of resume.pdf, a made-up student. To rebuild it, in this folder:
// python -c "import typst; typst.compile('resume.typ', 'resume.pdf')"
#set document(title: "Sample resume", date: none)
#set page(paper: "a4", margin: 2cm)
#set text(size: 10.5pt, hyphenate: false)
#show heading: title => block(above: 1.4em, below: 0.8em, text(size: 12.5pt, title.body))
#let entry(name, dates) = block(above: 1em, below: 0.7em)[*#name* #h(1fr) #dates]

#text(size: 22pt, weight: "bold")[Meera Iyer]

Bengaluru, Karnataka | meera.iyer\@example.com | +91 90000 00000

= Education
#entry[Kaveri Institute of Technology][2024 – 2028]
B.Tech in Computer Science, CGPA 8.4/10

Coursework: Data Structures, Algorithms, Operating Systems, Discrete Mathematics

= Experience
#entry[Web Developer Intern, Neem Learning][May 2026 – Jul 2026]
- Rebuilt the course search page in React, which 2,000 learners use each week.
- Wrote unit tests with Jest, and shipped through pull requests on GitHub.

= Projects
#entry[Mess Menu][Jan 2026 – Apr 2026]
- Built a REST API in Python and Flask that lets 400 hostel residents rate their meals.
- Drew weekly charts of the ratings for the kitchen with pandas and Matplotlib.

#entry[Bus Buddy][Aug 2025 – Nov 2025]
- Found the quickest campus shuttle route with graph algorithms in C++.

= Skills
*Languages:* Python, C++, JavaScript, HTML, CSS

*Tools:* Git, Linux, Flask, React, pandas

= Positions of responsibility
- Secretary of the college quiz club, 2025 – 2026
