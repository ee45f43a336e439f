"""Whose resume it is."""

import re
from collections.abc import Collection, Iterator

from rapidfuzz import fuzz

from stepwell.documents._topics import known_section
from stepwell.documents.document import Line
from stepwell.documents.resume.addresses import CONTACT_LABEL, EMAIL, URL
from stepwell.documents.resume.dates import is_period
from stepwell.documents.resume.pieces import EDGES, split_pieces
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import (
    COMPANY,
    DEGREE,
    SCHOOL,
    SUBJECT,
    TITLE,
    is_department,
)
from stepwell.text._lexicon import words

_DOCUMENT = words("people", "document_titles").pattern
DOCUMENT_TITLE = re.compile(
    rf"(?:(?:my|personal|professional|student|fresher) )?{_DOCUMENT}(?: of\b|$| ?[-–:])", re.I
)
_LABELLED = re.compile(
    rf"(?:^|\| ){words('people', 'name_labels').pattern}(?: ?[|:–-])+ ?(.+)", re.IGNORECASE
)
_BEFORE_NAME = re.compile(
    rf"^(?:{words('people', 'honorifics').pattern}[. ]+|(?:(?:hi|hello)\W+)?(?:i['’]m|i am) )", re.I
)
_AFTER_NAME = re.compile(
    r",| (?:e-?mail|mobile|phone|contact|mob|ph)\b| \S+@| \+?\d| ?\(| (?:final|\w+) year\b"
    rf"| [bm]\.? ?(?:tech|sc|com|ca|ba)\b|(?:['’]s)? {_DOCUMENT}$"
    rf"|{words('people', 'relations').pattern}",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\d@:/|,;!?_=<>+#$%&*]{2,50}")
_NOT_A_NAME = words("people", "not_names")
_TRADE = words("people", "trades")
_PROFILE = re.compile(r"(?i)linkedin\.com/in/([\w-]+)")
_RELATION = re.compile(
    rf"(?:{words('people', 'relations').pattern}|(?:father|mother)\S*(?: name)?)\W*$", re.I
)


def could_be_name(text: str) -> bool:
    return bool(
        _NAME.fullmatch(text)
        and text[0].isalpha()
        and len(re.findall(r"\w\w+", text)) <= 6
        and not (_NOT_A_NAME.search(text) or known_section(text) or DOCUMENT_TITLE.match(text))
        and not (URL.fullmatch(text) or CONTACT_LABEL.fullmatch(text))
    )


def _candidates(text: str, handles: str, *, is_large: bool) -> Iterator[tuple[float, str]]:
    """Each piece that could be a name, with how much its setting counts against it."""
    if is_period(text):
        return
    for place, piece in enumerate(split_pieces(text)[:3]):
        titled = DOCUMENT_TITLE.match(piece)
        piece = _BEFORE_NAME.sub("", piece[titled.end() if titled else 0 :].strip(" ("))
        # "Asha Rao Resume" has a name in it, but "Mechanical Resume" has none.
        doubt = 0.3 * place + 2.5 * bool(re.search(rf"(?i)\w {_DOCUMENT}$", piece))
        doubt += 4 * bool(re.search(r"(?i)\((?:father|mother|guardian|parent)", piece))
        piece = _AFTER_NAME.split(piece)[0].strip(" )")
        if could_be_name(piece):
            yield doubt, piece
        name = _before_headline(piece)
        if could_be_name(name) and (_shared(name, handles) or (is_large and " " in name)):
            yield doubt + 0.2, name


def _before_headline(piece: str) -> str:
    """The name in "Asha Rao Web Developer", or nothing where no headline follows one."""
    if not (TITLE.search(piece) or _NOT_A_NAME.search(piece)):
        return ""
    kinds = (TITLE, _NOT_A_NAME, _TRADE, SUBJECT)
    found = [x.start() for kind in kinds for x in kind.finditer(piece)]
    return piece[: min(found)].strip(EDGES)


def _handles(lines: list[Line]) -> str:
    """The parts of the student's addresses that they chose, most often from their name."""
    email = next((match[0] for x in lines if (match := EMAIL.search(x.text))), "")
    profile = next((match[1] for x in lines if (match := _PROFILE.search(x.text))), "")
    return f"{email.partition('@')[0]} {profile}".lower()


def _shared(name: str, handles: str) -> int:
    return sum(word in handles for word in _words(name))


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w{3,}", name.lower()))


def _is_same(name: str, other: str) -> bool:
    """The same words in any order, allowing for initials and a slip."""
    first, second = (" ".join(sorted(_words(x))) for x in (name, other))
    return _words(name) >= _words(other) or fuzz.ratio(first, second) > 88


def _opens_profile(lines: list[Line], index: int) -> bool:
    """A networking site's export puts its side panel first, then name, headline and place."""
    below = [line.text for line in lines[index + 1 : index + 5]]
    headings = [known_section(text) in ("summary", "work", "education") for text in below]
    between = below[: headings.index(True)] if any(headings) else []
    if not between or known_section(lines[0].text) != "contact":
        return False
    is_headline = TITLE.search(between[0]) or not could_be_name(between[0])
    return bool(is_headline or (len(between) == 2 and is_place(between[1]))) and len(between) > 1


def find_name(
    lines: list[Line], header: int, particulars: Collection[int] | None = None
) -> tuple[str, list[Line]]:
    """The name, and the lines that carry it.

    The first `header` lines are the top of the page. `particulars` are the indexes of the lines
    where "Name:" is the student's, and not a referee's or a project's.
    """
    handles = _handles(lines)
    found: list[tuple[float, str, int, bool]] = []
    for index, line in enumerate(lines):
        is_own = particulars is None or index in particulars
        labelled = _LABELLED.search(line.text[:200])
        is_top = index < min(header, 12) or line.size > 1.35
        is_profile = not is_top and index < 60 and _opens_profile(lines, index)
        is_signature = index >= len(lines) - 2 and len(line.text) < 60
        if index and not labelled and _RELATION.match(lines[index - 1].text[:40]):
            continue
        if not (labelled or is_top or is_profile or is_signature):
            continue
        text = labelled[1] if labelled else line.text
        for doubt, piece in _candidates(text, handles, is_large=line.size > 1.35 and not index):
            in_email = _shared(piece, handles)
            if not (labelled or is_top or is_profile or in_email):
                continue
            is_other = any(kind.search(piece) for kind in (TITLE, SCHOOL, COMPANY))
            score = (
                2 * min(line.size, 2.2)
                + (3 if is_own else 0) * bool(labelled)
                + 1.5 * is_profile
                + min(in_email, 2) ** 0.5
                - 3 * (is_other or is_place(piece) or bool(DEGREE.fullmatch(piece)))
                - 0.25 * min(index, 6)
                - doubt
            )
            found.append((score, piece, index, bool(labelled)))
    ranked = sorted((x for x in found if x[0] > 0), key=lambda x: -x[0])
    if not ranked:
        return "", []
    _, name, index, is_labelled = ranked[0]
    if is_labelled:
        # The same name at the top of the page is as the student likes it written.
        same = (x for x in ranked if x[2] < min(header, index) and _is_same(x[1], name))
        _, name, index, _ = next(same, ranked[0])
    return _in_two_parts(lines, index) or (name, [lines[index]])


def _in_two_parts(lines: list[Line], index: int) -> tuple[str, list[Line]] | None:
    """A large name may be set on two lines, even in two sizes, or with a wide gap in it."""
    line = lines[index]
    near = lines[max(index - 3, 0) : index + 4]
    pair = [x for x in near if abs(x.size - line.size) < 0.1]
    if len(pair) == 1 and " " not in line.text:
        pair = [x for x in near if x.size > max(0.65 * line.size, 1.8) and " " not in x.text]
        pair = [x for x in pair if not known_section(x.text)]
    parts = [cell for x in pair for cell in x.cells]
    whole = " ".join(parts)
    is_other = TITLE.search(whole) or is_department(parts[-1] if parts else "")
    if line.size <= 1.35 or len(parts) != 2 or len(re.findall(r"\w\w+", whole)) > 4 or is_other:
        return None
    is_name = all(could_be_name(part) or len(part) == 1 for part in parts)
    return (whole, pair) if is_name and could_be_name(whole) else None
