"""The parts of a resume that can be reworded: its summary and its bullets."""

from collections import Counter
from dataclasses import dataclass

from stepwell.career.resume.draft import stable_id
from stepwell.documents.resume._activities import Activity, activities, title_of
from stepwell.documents.resume.model import Resume

SUMMARY = "Summary"


@dataclass(frozen=True)
class Line:
    id: str
    where: str
    text: str
    entry: Activity | None = None
    """None for the summary."""
    index: int = 0

    def read(self, resume: Resume) -> str:
        return resume.basics.summary if self.entry is None else self.entry.highlights[self.index]

    def write(self, resume: Resume, text: str) -> None:
        if self.entry is None:
            resume.basics.summary = text
        else:
            self.entry.highlights[self.index] = text


def lines_of(resume: Resume) -> list[Line]:
    summary = resume.basics.summary
    lines = [Line(stable_id("line", SUMMARY, summary), SUMMARY, summary)] if summary else []
    seen: Counter[tuple[str, str]] = Counter()
    for entry in activities(resume):
        where = title_of(entry)
        for index, text in enumerate(entry.highlights):
            seen[where, text] += 1
            line_id = stable_id("line", where, text, str(seen[where, text]))
            lines.append(Line(line_id, where, text, entry, index))
    return lines
