"""Telling a degree from a school, and from its subject."""

import re

from stepwell.documents.resume.pieces import EDGES
from stepwell.documents.resume.places import is_known_place, is_place
from stepwell.documents.resume.vocabulary import BOARD, DEGREE, SCHOOL, SUBJECT, is_level
from stepwell.text._lexicon import listed

_DEGREE_OF = re.compile(
    rf"(?:(?: degree)? of (?:{'|'.join(listed('education', 'faculties'))})\b(?! and| &)"
    r"| degree| program(?:me)?| education| certificate| examination| course| ?\(hon\w*\.?\))*",
    re.IGNORECASE,
)
VAGUE = re.compile(
    r"(?i)(?:(?:under|post)?[- ]?graduat(?:e|ion)|[up]g|(?:high )?school(?:ing)?)(?: details)?"
)
"""A level that the name of a degree or a class beside it improves on."""
_OFFICE = re.compile(r"(?i)ms[ -]?(?:office|word|excel|power|access|sql|paint|teams|project)")
_JOINING = re.compile(r"\b(?:in|of|and|with)\b|\([^()]*\)|[\W_]", re.IGNORECASE)


def is_school(text: str) -> bool:
    return bool(SCHOOL.search(text)) and not (is_level(text) or is_degree(text) or is_board(text))


def is_board(text: str) -> bool:
    board = BOARD.search(re.sub(r"(?<=\w\w\w) ?\(.*\)$", "", text))
    if not board or DEGREE.match(text):
        return False
    is_named = board[0].lower().startswith(("board", "council"))
    if is_named and re.search(r"(?i)(?:board|council) (?:of|for)|education|examination", text):
        return True
    return not (SCHOOL.search(text) or DEGREE.search(text))


def is_degree(text: str) -> bool:
    if is_level(text):
        return True
    degree = DEGREE.search(text)
    if not degree or is_place(text) or is_board(text):
        return False
    # A level may be part of a school's name: "Riverbend Higher Secondary School".
    if SCHOOL.search(text):
        return is_level(re.split(r" ?[(–-]| in ", text)[0])
    if _OFFICE.match(text):
        return False
    # "MA" and "BE" are degrees only where a degree would stand.
    return len(degree[0]) > 2 or degree.start() == 0 or degree.end() == len(text.rstrip(")"))


def is_subject(text: str) -> bool:
    return bool(SUBJECT.search(text)) and not SCHOOL.search(text)


def is_only_subject(text: str) -> bool:
    return bool(SUBJECT.search(text)) and not _JOINING.sub("", SUBJECT.sub("", text))


def level_of(degree: str) -> str:
    """One of the lists under `degrees` in `content/resumes/education.toml`."""
    found = [match for match in DEGREE.finditer(degree) if match.lastgroup != "other"]
    # "Secondary (12th)" is the twelfth class, whatever its first word says.
    numbered = [match for match in found if re.search(r"(?i)1[02]|\bx", match[0])]
    if found:
        return (numbered[-1] if numbered else found[0]).lastgroup or ""
    return "school" if is_level(degree) else "other"


def apart(text: str) -> list[str]:
    """Divides a degree and a school that nothing but a space or a bracket separates."""
    first = DEGREE.search(text)
    if not first or is_level(text) or is_board(text):
        return [text]
    lead = text[: first.start()].strip(EDGES + "/")
    if is_known_place(lead) and is_degree(text[first.start() :]):
        return [lead, text[first.start() :]]
    if not SCHOOL.search(text):
        return [text]
    bracketed = re.fullmatch(r"(.+?) ?\(([^()]+)\)", text)
    if bracketed and is_degree(bracketed[1]) != is_degree(bracketed[2]):
        return [text] if is_degree(text) else [*apart(bracketed[1]), bracketed[2]]
    for degree in DEGREE.finditer(text):
        before, after = text[: degree.start()].strip(EDGES), text[degree.end() :]
        if is_school(before) and not SCHOOL.search(text[degree.start() :]):
            is_named = re.match(r"(?i)(?:higher |senior )?secondary|matric", degree[0])
            return [text] if is_named or len(degree[0]) < 3 else [before, text[degree.start() :]]
        if not before and SCHOOL.search(after):
            gaps = [gap.start() for gap in re.finditer(r"[ –-]+", text)][:12]
            cuts = [at for at in gaps if at >= degree.end() and _is_whole(text[:at])]
            name = text[cuts[-1] :].strip(EDGES) if cuts else ""
            name = re.sub(r"(?i)^(?:in|at|from) ", "", name)
            # "M. S. Ramaiah University" and "JD College" open with initials, not degrees.
            letters = re.sub(r"\W", "", degree[0]).upper()
            is_short = len(letters) < 3 and letters != "BE" and degree.lastgroup != "tenth"
            is_bare = is_short or re.match(r"(?i)college|school|inst", name)
            is_initials = cuts == [degree.end()] and is_bare
            if name and not (is_level(name) or SCHOOL.fullmatch(name) or is_initials):
                return [text[: cuts[-1]].strip(EDGES), name]
    return [text]


def _is_whole(degree: str) -> bool:
    area = split_degree(degree)[1]
    is_open = re.search(r"(?i)\b(?:in|of|and)$|&$", degree) or degree.count("(") > degree.count(")")
    return not is_open and (not area or is_only_subject(area))


def split_degree(text: str) -> tuple[str, str]:
    """The degree and its subject. A short form or a level beside the degree stays with it."""
    text = text[1:-1] if re.fullmatch(r"\([^()]+\)", text) else text
    found, later = DEGREE.match(text), DEGREE.search(text)
    if later and not found and later.lastgroup in ("bachelor", "master", "diploma"):
        lead = text[: later.start()].strip(EDGES + "(")
        degree, area = split_degree(text[later.start() :].rstrip(")"))
        if is_only_subject(lead) and not area:
            return degree, lead
        if len(lead) == 1:
            # An icon's letter.
            return split_degree(text[later.start() :])
    if not found or is_level(text):
        head, _, rest = text.partition(" (")
        return (head, rest.rstrip(")")) if is_level(head) and is_subject(rest) else (text, "")
    longer = _DEGREE_OF.match(text, found.end())
    end = longer.end() if longer else found.end()
    short = re.match(r" ?[(\[]([^()]+)[)\]]| ?[-–/,] ?([^,()]+)(?=,|$)", text[end:])
    if short and _is_another_name(short[1] or short[2]):
        end += short.end()
    area = re.sub(r"(?i)^(?:(?:major in|in|of) )+", "", text[end:].lstrip("./").strip(EDGES))
    if area.startswith("(") and area.endswith(")") and area.count("(") == 1:
        area = area[1:-1]
    elif area.startswith("(") and ")" in area:
        short_form, _, area = area.partition(")")
        if not is_subject(short_form):
            return f"{text[:end]} {short_form})", re.sub(r"(?i)^in ", "", area.strip(EDGES))
        area = f"{short_form[1:]}{area}"
    if VAGUE.fullmatch(text[:end]) and DEGREE.match(area):
        return split_degree(area.strip(EDGES))
    return text[:end], area.strip()


def _is_another_name(text: str) -> bool:
    text = text.strip()
    degree = DEGREE.match(text)
    is_whole = degree and _DEGREE_OF.fullmatch(text, degree.end())
    return bool(is_whole or is_level(text) or is_board(text)) and text != "ME"
