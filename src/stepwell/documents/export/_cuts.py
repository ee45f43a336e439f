"""What can be left out of a resume, from what would be missed least."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stepwell.documents.export.outline import OWN_HEADING
from stepwell.documents.resume._activities import Activity, activities, prose_of, title_of
from stepwell.documents.resume.model import Project, Resume
from stepwell.documents.review._bullet_faults import faults_of, has_result
from stepwell.skills.catalogue import IDEAS
from stepwell.skills.mentions import find_mentions

_LEAST = re.compile(r"(?i)hobb|^\W*interests|declaration|personal (?!proj)|strengths|references")


class Cut(NamedTuple):
    """An entry of a part, or with `items` one of that entry's list, or with no `item` all of it."""

    words: str
    part: str
    entry: int
    items: str = ""
    item: int | None = None


def without(resume: Resume, cuts: Sequence[Cut]) -> Resume:
    shorter = resume.model_copy(deep=True)
    for cut in sorted(
        cuts, key=lambda cut: (bool(cut.items), cut.entry, cut.item or 0), reverse=True
    ):
        entries = getattr(shorter, cut.part)
        if not cut.items:
            del entries[cut.entry]
        else:
            del getattr(entries[cut.entry], cut.items)[
                slice(None) if cut.item is None else cut.item
            ]
    return shorter


def in_words(cuts: Sequence[Cut]) -> list[str]:
    """A bullet of a project that goes whole is not named again."""
    gone = {(cut.part, cut.entry) for cut in cuts if not cut.items}
    return [cut.words for cut in cuts if not (cut.items and (cut.part, cut.entry) in gone)]


def cuts_of(resume: Resume) -> list[Cut]:
    """Jobs, marks, skills and badges are never cut, and every entry keeps its best bullet."""
    ranked = [*_asides(resume), *_work(resume)]
    # Of equal worth, the lower on the page goes first: it is the older, or the less relevant.
    ranked.reverse()
    return [cut for _, cut in sorted(ranked, key=lambda each: each[0])]


def _asides(resume: Resume) -> Iterator[tuple[float, Cut]]:
    for at, section in enumerate(resume.sections):
        if _LEAST.search(section.title):
            yield 0, Cut(f"the section “{section.title}”", "sections", at)
            continue
        for item, line in enumerate(section.lines):
            # A line that is no list item may be the title of those below it.
            if item > 1 and line.startswith("- "):
                yield (
                    2 + 4 / item,
                    Cut(f"“{line[2:]}” from {section.title}", "sections", at, "lines", item),
                )
    for part in ("interests", "references"):
        for at, entry in enumerate(getattr(resume, part)):
            yield 0, Cut(f"“{entry.name}” from your {part}", part, at)
    for at, school in enumerate(resume.education):
        if school.courses:
            yield (
                1.5,
                Cut(
                    f"the list of courses at {school.institution or 'college'}",
                    "education",
                    at,
                    "courses",
                ),
            )
    for at, certificate in enumerate(resume.certificates):
        if at and OWN_HEADING not in (certificate.model_extra or {}):
            yield 2 + 3 / at, Cut(f"the certificate “{certificate.name}”", "certificates", at)


def _work(resume: Resume) -> Iterator[tuple[float, Cut]]:
    """The only evidence of a skill is worth the most."""
    entries_with = Counter(skill for entry in activities(resume) for skill in _skills_of(entry))
    for part in ("work", "projects", "volunteer"):
        for at, entry in enumerate(getattr(resume, part)):
            rare = {skill for skill in _skills_of(entry) if entries_with[skill] == 1}
            worths = [_worth(bullet, rare) for bullet in entry.highlights]
            best_first = sorted(range(len(worths)), key=lambda item: -worths[item])
            for rank, item in enumerate(best_first[1:], 1):
                words = f"“{entry.highlights[item]}” from {title_of(entry)}"
                yield worths[item] * (1 + 1 / rank), Cut(words, part, at, "highlights", item)
            if part == "projects" and at > 1:
                rarity = sum(1 / entries_with[skill] for skill in _skills_of(entry))
                worth = 1 + max(worths, default=1) + min(rarity, 2) + 2 / at
                yield worth, Cut(f"the project “{title_of(entry)}”", part, at)


def _worth(bullet: str, rare: set[str]) -> float:
    if any(fault.cost > 1 for fault in faults_of(bullet)):
        return 0.5
    return 2 + has_result(bullet) + 2 * bool(rare & _skills_in(bullet))


def _skills_of(entry: Activity) -> set[str]:
    tools = entry.keywords if isinstance(entry, Project) else []
    return _skills_in("\n".join([prose_of(entry), *entry.highlights, ", ".join(tools)]))


def _skills_in(text: str) -> set[str]:
    return {found.skill for found in find_mentions(text, expected=True) if found.kind not in IDEAS}
