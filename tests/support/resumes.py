"""One fictional student's resume, and ways to make files of it."""

import io

import docx
import pypdfium2
import typst

TEXT = """\
Meera K. Nair
meera.nair@example.com | +91 98765 43210 | Kochi, Kerala

Summary
Final-year student who likes building dependable back ends.

Experience
Software Intern, Lotus Payments Pvt. Ltd.    May 2025 – Jul 2025
• Built a refund service in Flask that settles 4,000 requests a day
• Cut the nightly report from 50 minutes to 6 with PostgreSQL indexes

Teaching Assistant, Periyar Institute of Technology    Aug 2024 – Present
• Ran weekly labs on data structures for 60 students

Education
B.Tech in Computer Science, Periyar Institute of Technology    2022 – 2026
CGPA: 8.7/10

Projects
Bus Tracker | Python, Redis    Jan 2024
• Shows live arrival times for the café’s shuttle

Skills
Languages: Python, C++, SQL
Tools: Git, Docker

Positions of Responsibility
• Secretary of the robotics club
"""
HEADINGS = (
    "Summary",
    "Experience",
    "Education",
    "Projects",
    "Skills",
    "Positions of Responsibility",
)
ROLES = [
    ("Lotus Payments Pvt. Ltd.", "Software Intern"),
    ("Periyar Institute of Technology", "Teaching Assistant"),
]
SKILLS = ["Python", "C++", "SQL", "Git", "Docker"]


def typeset(markup):
    return typst.compile(markup.encode(), ignore_system_fonts=True)


def text_as_pdf(text=TEXT):
    rows = (row.replace("@", "\\@").replace("    ", " #h(1fr) ") for row in text.splitlines())
    return typeset("#set text(11pt)\n" + "\n".join(f"{row} \\" if row else "" for row in rows))


def photograph(pdf, kind="PNG", *, tilt=0):
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=1.8).to_pil().convert("RGB")
    file = io.BytesIO()
    picture.rotate(tilt, fillcolor="white", resample=3).save(file, kind)
    return file.getvalue()


def roles(resume):
    return [(role.name, role.position) for role in resume.work]


def skills(resume):
    return [name for group in resume.skills for name in group.keywords]


def saved(word):
    file = io.BytesIO()
    word.save(file)
    return file.getvalue()


def write(target, rows):
    for row in rows:
        style = "Heading 1" if row in HEADINGS else "List Bullet" if row[:1] == "•" else None
        target.add_paragraph(row.removeprefix("• ").replace("    ", "\t"), style)


def as_docx():
    word = docx.Document()
    write(word, TEXT.splitlines())
    return saved(word)


def as_html():
    def element(row):
        tag = "h2" if row in HEADINGS else "li" if row[:1] == "•" else "p"
        cells = row.removeprefix("• ").split("    ")
        return f"<{tag}>{''.join(f'<span class=c>{cell}</span>' for cell in cells)}</{tag}>"

    page = "<!doctype html><meta charset=windows-1252><title>CV</title><script>let x</script>"
    return (page + "".join(map(element, TEXT.splitlines()))).encode("cp1252")
