"""Fits a resume to one page: smaller type first, and then cuts, each of which is told."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from pydantic import BaseModel, Field

from stepwell.documents.export.look import ResumeLook
from stepwell.documents.export.outline import OWN_HEADING
from stepwell.documents.resume._activities import activities, title_of
from stepwell.documents.resume.model import Resume

_LEAST = re.compile(r"(?i)hobb|^\W*interests|declaration|personal (?!proj)|strengths|references")
_MOST_CUTS = 200


class Fitting(BaseModel):
    pages: int
    shrunk: str | None = Field(description="How the type was tightened, if it was.")
    cuts: list[str] = Field([], description="What was left out, in the order that it went.")

    def in_words(self) -> list[str]:
        over = "It does not fit on one page even with every cut, so nothing was cut."
        said = [self.shrunk, *(f"Cut {cut}" for cut in self.cuts), over if self.pages > 1 else None]
        return list(filter(None, said))


def fitted(resume: Resume, look: ResumeLook) -> tuple[Resume, Fitting]:
    """Nothing is cut unless the look asks for one page, and the cuts are enough."""
    from stepwell.documents.export.pdf import typesetter

    def after(count: int) -> tuple[Resume, list[str]]:
        shorter = resume.model_copy(deep=True)
        return shorter, list(islice(_cuts(shorter), count))

    cuts: list[str] = []
    setting = typesetter().setting(resume, look)
    if look.one_page and setting.pages > 1:
        counts = range(1, len(after(_MOST_CUTS)[1]) + 1)
        enough = bisect_left(
            counts, True, key=lambda n: typesetter().setting(after(n)[0], look).pages == 1
        )
        if enough < len(counts):
            resume, cuts = after(counts[enough])
            setting = typesetter().setting(resume, look)
    shrunk = (
        f"The type went from {setting.usual:g} to {setting.points:g} points, with narrower margins."
    )
    is_shrunk = setting.points < setting.usual
    return resume, Fitting(pages=setting.pages, shrunk=shrunk if is_shrunk else None, cuts=cuts)


def _cuts(resume: Resume) -> Iterator[str]:
    """Makes each cut and then names it. Jobs, marks, skills and badges are never cut."""
    for section in [each for each in resume.sections if _LEAST.search(each.title)]:
        resume.sections.remove(section)
        yield f"the section “{section.title}”"
    for part in ("interests", "references"):
        if getattr(resume, part):
            setattr(resume, part, [])
            yield f"your {part}"
    for school in resume.education:
        if school.courses:
            school.courses = []
            yield f"the list of courses at {school.institution or 'college'}"
    for kept in (4, 3, 2, 1):
        yield from _cut_to(resume, kept)


def _cut_to(resume: Resume, kept: int) -> Iterator[str]:
    """From the foot of each list, where the oldest or the least relevant is."""
    for section in reversed(resume.sections):
        # A line that is no list item may be the title of those below it.
        while len(section.lines) > kept + 1 and section.lines[-1].startswith("- "):
            yield f"“{section.lines.pop()[2:]}” from {section.title}"
    courses = [x for x in resume.certificates if OWN_HEADING not in (x.model_extra or {})]
    for certificate in reversed(courses[kept:]):
        resume.certificates.remove(certificate)
        yield f"the certificate “{certificate.name}”"
    while len(resume.projects) > kept + 1:
        yield f"the project “{title_of(resume.projects.pop())}”"
    for entry in reversed(activities(resume)):
        while len(entry.highlights) > kept:
            yield f"“{entry.highlights.pop()}” from {title_of(entry)}"
