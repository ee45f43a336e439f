"""The lines that fitted no field, without what the resume already prints elsewhere."""

import re

from stepwell.documents._topics import known_section
from stepwell.documents.resume.model import Resume, Section, values_in

_CATCH_ALL = re.compile(r"(?:(?:other|additional) (?:details?|info(?:rmation)?)|others?)?", re.I)
_LABEL = (
    r"(?:e-?mail|mail|phone|mobile|mob|tel|contact|name|address|linkedin|github|website|portfolio)"
    r"(?: (?:id|no|number))?\.?"
)
_LABELS = re.compile(rf"^{_LABEL}(?: *[:–-]+|$)|\({_LABEL}\)", re.IGNORECASE)
_UNSAID = re.compile(r"https?://|www\.|[^\w+#]")


def sections_to_print(resume: Resume) -> list[Section]:
    """Every catch-all section becomes one. A section on a topic of its own is left as it is."""
    fields = resume.model_copy(update={"sections": []}).to_json()
    # What has no place in print cannot stand in for a line that has.
    printed = values_in(fields, skipped=("meta", "image", "network"))
    said = {_gist(value) for value in printed if isinstance(value, str)}
    at = resume.basics.location
    said |= {"", _gist(at.city + at.region), _gist(at.city + at.region + at.postal_code)}
    said |= {_gist(x) for each in resume.sections if not _is_loose(each) for x in each.lines}
    sections, catch_all = [], None
    for section in resume.sections:
        if not _is_loose(section):
            sections.append(section)
            continue
        lines = [line for line in (_unsaid(line, said) for line in section.lines) if line]
        if catch_all and _is_catch_all(section):
            catch_all.lines += lines
            continue
        sections.append(Section(title=section.title or "Additional Information", lines=lines))
        catch_all = catch_all or (sections[-1] if _is_catch_all(section) else None)
    return sections


def _is_catch_all(section: Section) -> bool:
    return bool(_CATCH_ALL.fullmatch(section.title.strip(" :")))


def _is_loose(section: Section) -> bool:
    return _is_catch_all(section) or known_section(section.title) == "contact"


def _unsaid(line: str, said: set[str]) -> str:
    """A row of a table goes whole or stays whole, as one of its cells may label the next."""
    cells = (_LABELS.sub("", cell.strip()) for cell in line.removeprefix("- ").split(" | "))
    if _gist(line) in said or all(_gist(cell) in said for cell in cells):
        return ""
    said.add(_gist(line))
    return line


def _gist(text: str) -> str:
    return _UNSAID.sub("", text.casefold())
