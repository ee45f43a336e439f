"""School on a college student's resume. Campus drives often ask for its marks."""

import re
from collections.abc import Iterator

from stepwell.documents.resume.model import Education
from stepwell.documents.resume.vocabulary import DEGREE
from stepwell.documents.review._editing import name_of
from stepwell.documents.review._finding import Edit, Finding, Fix, Spot, removal
from stepwell.documents.review._subject import Subject, sign
from stepwell.text._wording import listed

_MARKS = {"class_x": ("tenth", "Class X"), "class_xii": ("twelfth", "Class XII")}


def level_of(school: Education) -> str | None:
    degree = DEGREE.search(school.study_type)
    # An accountant's "Intermediate" is no Class XII.
    is_professional = re.search(r"\b(?:CA|CS|CMA|ICAI)\b", school.study_type)
    return degree.lastgroup if degree and not is_professional else None


def school_marks(subject: Subject) -> Iterator[Finding]:
    """With no target they stay, as the next drive may ask."""
    if subject.posting is None:
        return
    schools = {level_of(school): school for school in subject.resume.education}
    asked = [_MARKS[c.topic] for c in subject.posting.eligibility if c.topic in _MARKS]
    if "diploma" in schools:
        asked = [(level, name) for level, name in asked if level != "twelfth"]
    absent = [name for level, name in asked if not (level in schools and schools[level].score)]
    if absent:
        yield Finding(
            kind="school",
            weight="high",
            title=f"Your {listed(absent)} marks are missing",
            advice="This posting has a cut-off on them, and a resume without them may be put "
            "aside unread. Add them under Education.",
            needs_correction=True,
        )
    spare = [schools[level] for level, _ in _MARKS.values() if level in schools]
    if spare and not asked and "bachelor" in schools and subject.pages > 1:
        spots = [Spot(part="education", entry=name_of(x), text=x.study_type) for x in spare]
        before = "\n".join(", ".join(filter(None, [x.study_type, x.institution])) for x in spare)
        edits = [Edit(does="drop", at=spot) for spot in spots]
        yield Finding(
            kind="school",
            weight="low",
            title="This posting does not ask about school",
            advice="Your resume runs over a page, and your degree says enough here. Keep these "
            "rows for drives that have a cut-off on Class X and XII.",
            where="Education",
            marks=[mark for x in spare for mark in subject.mark(x.institution or x.study_type)],
            fixes=[
                Fix(
                    label="Leave school out for this posting",
                    before=before,
                    edits=edits,
                    for_target=True,
                )
            ],
        )


def school_days(subject: Subject) -> Iterator[Finding]:
    resume = subject.resume
    is_at_college = any(level_of(x) in ("bachelor", "master") for x in resume.education)
    if not (is_at_college and (resume.work or resume.projects)):
        return
    items = [
        spot
        for name, spot in subject.spots
        if (spot.part, name)
        in (("sections", "lines"), ("education", "highlights"), ("awards", "title"))
        and _is_from_school(spot)
    ]
    if items:
        yield Finding(
            kind="school",
            weight="medium" if len(items) > 2 else "low",
            title="School days crowd out your college work",
            advice="An employer is hiring who you are now. School prizes and posts suggest that "
            "nothing has happened since. Keep one only if it was at state or national level.",
            marks=[mark for spot in items for mark in subject.mark(spot.text)],
            fixes=[removal("Take out the school items", items)],
        )


def _is_from_school(spot: Spot) -> bool:
    text = spot.text[:400]
    is_headed = spot.part == "sections" and re.search(r"(?i)\bschool\b", spot.entry)
    degree = DEGREE.search(spot.entry) if spot.part == "education" else None
    is_under_school = degree and degree.lastgroup in ("tenth", "twelfth", "school")
    is_honour = sign("school_honours").search(text)
    at_school = is_headed or (is_honour and (is_under_school or sign("at_school").search(text)))
    return bool(at_school) and not sign("still_counts").search(text)
