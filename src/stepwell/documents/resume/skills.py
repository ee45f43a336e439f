"""Listed skills, in the groups that the resume puts them in."""

import re

from stepwell.documents.document import Line
from stepwell.documents.resume.model import SkillGroup
from stepwell.documents.resume.pieces import split_at_labels, split_label, split_outside_brackets
from stepwell.text._lexicon import words

_SEPARATOR = re.compile(r"\s*[,;|·•●▪◦⋄∙◆]\s*|\s\*\s*")
_LEVEL = re.compile(
    r"beginner|basic|novice|elementary|intermediate|proficient|advanced|expert|master|familiar",
    re.IGNORECASE,
)
_WITH_YEARS = re.compile(r"([^,:|()]+) \(((?:less than )?\d+\+? (?:year|month)s?)\)", re.I)
_CATEGORY = re.compile(
    r"(?:programming|languages?|frameworks?|libraries|tools|technologies|databases?|platforms?"
    r"|skills|soft|technical|developer|web|others?|software|operating systems|concepts|and|[ &/])+",
    re.IGNORECASE,
)
_SPOKEN = words("people", "spoken_languages")


def are_spoken_languages(lines: list[Line]) -> bool:
    return any(_SPOKEN.search(line.text) for line in lines)


def _items(text: str) -> list[str]:
    items = split_outside_brackets(text.removesuffix("."), _SEPARATOR)
    if len(items) == 1 and text.count(" / ") + text.count(" - ") > 1:
        items = re.split(r" [/-] ", items[0])
    elif len(items) > 2 and " and " in items[-1].lower() and "(" not in items[-1]:
        items[-1:] = re.split(r"(?i)(?:^| )and ", items[-1], maxsplit=1)
    return [kept for item in items if (kept := re.sub(r"(?i)^(?:and|&) ", "", item).strip())]


def _label_and_list(line: Line) -> tuple[str, str]:
    label, rest = split_label(line.text)
    if label and (label.count(",") < 2 or line.bold) and label.count("(") == label.count(")"):
        return label, rest
    first, *others = line.cells
    if len(others) == 1 and "," not in first and ("," in others[0] or _CATEGORY.fullmatch(first)):
        return first, others[0]
    if line.lead and "," not in line.lead and not line.text.startswith(line.lead + ","):
        return line.lead, line.text.removeprefix(line.lead).lstrip(" -–—|")
    dashed = re.fullmatch(r"([^,]{3,35}?) [-–—] (.+)", line.text)
    if dashed and ("," in dashed[2] or _CATEGORY.fullmatch(dashed[1])):
        return dashed[1], dashed[2]
    if glued := re.fullmatch(r"([A-Z][A-Z &/]{3,34})[-–] ?(.*[a-z].*,.+|.+,.*[a-z].*)", line.text):
        return glued[1], glued[2]
    return "", line.text


def _heads(line: Line, following: list[Line]) -> bool:
    """Whether a lone name is the title of the list below it."""
    below = next((x for x in following if not _LEVEL.fullmatch(x.text)), None)
    if below is None or len(_items(line.text)) != 1 or _label_and_list(below)[0]:
        return False
    if _CATEGORY.fullmatch(line.text) or (below.bullet and not line.bullet):
        return True
    is_list = len(_items(below.text)) > 1
    if line.bullet:
        return False
    return (line.bold and not below.bold) or (is_list and below.style != line.style)


def _one_label_each(line: Line) -> list[Line]:
    first, *others = split_at_labels(line.text)
    if not others:
        return [line]
    return [line.holding([first]), *(Line(cells=[x]) for x in others)]


def _rejoined(lines: list[Line]) -> list[Line]:
    """A list may wrap in the middle of an item."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined else None
        is_rest = line.may_wrap and not (line.bullet or line.bold or _label_and_list(line)[0])
        if (
            above
            and is_rest
            and re.search(r"\w,\w[^,]*\w$", above.text[-60:])
            and len(above.text) < 400
        ):
            cells = [*above.cells[:-1], f"{above.cells[-1]} {line.text}"]
            joined[-1] = above.holding(cells)
        else:
            joined.append(line)
    return joined


def read_skills(lines: list[Line]) -> list[SkillGroup]:
    groups: list[SkillGroup] = []
    takes_more = False
    lines = [part for line in _rejoined(lines) for part in _one_label_each(line)]
    for index, line in enumerate(lines):
        label, rest = _label_and_list(line)
        if _LEVEL.fullmatch(line.text) and groups and not groups[-1].level:
            last = groups[-1]
            if last.keywords and len(_items(lines[index - 1].text)) == 1:
                groups.append(SkillGroup(name=last.keywords.pop()))
                takes_more = False
            groups[-1].level = line.text
        elif label and _LEVEL.fullmatch(rest):
            groups.append(SkillGroup(name=label, level=rest))
            takes_more = False
        elif timed := _WITH_YEARS.fullmatch(line.text):
            groups.append(SkillGroup(name=timed[1], level=timed[2]))
            takes_more = False
        elif label:
            groups.append(SkillGroup(name=label, keywords=_items(rest)))
            takes_more = not rest or rest.endswith(",")
        elif _heads(line, lines[index + 1 : index + 3]):
            groups.append(SkillGroup(name=line.text))
            takes_more = True
        else:
            if not takes_more:
                groups.append(SkillGroup())
            groups[-1].keywords += _items(rest)
            takes_more = True
    return [group for group in groups if group.name or group.keywords]
