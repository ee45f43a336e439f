"""What one line of an education section says."""

import re
from dataclasses import dataclass, field

from stepwell.documents.document import Line
from stepwell.documents.resume._degrees import (
    VAGUE,
    apart,
    is_board,
    is_degree,
    is_school,
    is_subject,
    split_degree,
)
from stepwell.documents.resume._fields import kind_among, labelled
from stepwell.documents.resume._shapes import is_sentence
from stepwell.documents.resume.addresses import URL
from stepwell.documents.resume.dates import Period, is_period
from stepwell.documents.resume.entries import take_dates
from stepwell.documents.resume.pieces import EDGES, split_commas, split_label, split_pieces
from stepwell.documents.resume.places import is_known_place, is_place, place_length
from stepwell.documents.resume.vocabulary import DEGREE, SCHOOL, SCORE, SUBJECT
from stepwell.text._lexicon import by_kind, words

LABEL = by_kind("education", "labels")
_HONOUR = words("education", "honours")
_BARE_MARK = re.compile(
    r"(?:^|(?<=[|,:(–-])|(?<=[|,:(–-] ))"
    r"(?:\d\.\d{1,3}|10\.0{1,2}|[3-9]\d(?:\.\d{1,3})?|\d{3} ?/ ?\d{3,4})"
    r"(?= ?(?:$|[|,)]|\((?:till|up ?to)))"
)
_OPENING = re.compile(
    r"^\W*(?:(?:i|am|have|has|had|currently|presently|successfully|completed|pursuing|persuing|pursing|passed"
    r"|did|done|studying|studied|doing|my|(?-i:an?)|the|from|at|opted|graduated|with|in) )+",
    re.IGNORECASE,
)
_BETWEEN = re.compile(
    r"(?<=[a-z]{3})\. (?=I |My )"
    r"| from (?=\S)|(?<!university) at (?=\S)|,? (?=affiliated|under [A-Z])"
    r"| (?:with|scoring|securing|and (?:scored|secured|got))(?: an?)?(?= +\||$)"
    r"|(?<!class) with (?=(?:first|second|1st|2nd) (?:class|div)|distinction|an? [a-z])",
    re.IGNORECASE,
)
_UNLABELLED = re.compile(r"(?i)\b(field(?:\(s\))? of study|level in eqf|website) (?=\w)")
_SPLIT_DEGREE = re.compile(
    r"\b([BM])(?: [-–] ?| ?[-–] | ?[,_–] ?)((?i:tech|sc|com|pharm|arch|e)\b)"
)
_GLUED = re.compile(r"(?<=[a-z])(?=(?:Bachelor|Master)s? )")
_LIMIT = re.compile(
    r"(?i) ?\((?:till|up ?to|until|as of|after|current)[^()]*\)"
    r"| (?:till|up ?to|until|after|in) (?:the )?"
    r"(?:\w+ (?:sem(?:ester)?|year)|sem(?:ester)? \w+|date|now)\b"
)
COURSE_LABEL = re.compile(
    r"(?i)^(?:[a-z]+ ){0,3}(?:courses|course ?work|subjects|modules)(?: [a-z ()]{0,20})?[: -]*$"
)
_DECIMAL = re.compile(r"(?<= )(?:\d|[3-9]\d)\.\d{1,3}(?= ?(?:$|[|,]))")
_FILLER = re.compile(
    r"(?i)(?:(?:passed|scored|secured|obtained|got|with|and|in|marks|of|year)\b\W*)+"
)
_MANY_CAMPUSES = re.compile(
    r"(?i)university of \w+$|(?:indian|national|international) institute of .*technology$"
    r"|^(?:i{2,3}t|nit)$"
)
_NO_NAME = re.compile(r"(?i)|(?:engineering |degree )?(?:college|university)")
_LONGEST = 400


@dataclass
class Facts:
    line: Line
    school: str = ""
    degree: str = ""
    area: str = ""
    board: str = ""
    period: Period | None = None
    score: str = ""
    place: str = ""
    others: list[str] = field(default_factory=list)
    """Pieces of no known kind: a school's name need not say that it is one."""
    notes: list[str] = field(default_factory=list)
    label: str = ""
    """The kind of label that opens the line."""
    is_remark: bool = False
    """It is kept whole, and its facts only fill what the entry lacks."""


def facts_of(line: Line) -> Facts:
    facts = Facts(line)
    known = labelled(line.text, LABEL)
    label, value = (known.label, known.value) if known else split_label(line.text)
    cells = [f"{label}: {value}"] if known else line.cells
    cells = [_SPLIT_DEGREE.sub(r"\1.\2", cell) for cell in cells]
    period, (text,) = take_dates(
        [Line(cells=[value] if known and known.kind == "period" else cells)]
    )
    is_fact = bool(known or SCORE.search(line.text[: len(label) + 12]) or _names_a_fact(label))
    is_fact = is_fact or bool(DEGREE.match(value) and not SUBJECT.search(label) and len(label) < 12)
    is_about = label and not (is_fact or is_period(label)) and not (period and len(value) < 30)
    is_list = known and known.kind == "courses" and not is_degree(value.split(",")[0])
    is_about = is_about or _is_honour(text)
    if len(text) > _LONGEST or is_list or is_about or URL.fullmatch(text):
        facts.is_remark = True
        facts.score = _take_score(text)[0] if SCORE.search(value[:12]) else ""
        return facts
    bare = line.text.rstrip(" :-")
    if (kind_among(LABEL, bare) or COURSE_LABEL.search(bare)) and not is_degree(bare):
        facts.is_remark = True
        return facts
    facts.period, facts.label = period, known.kind if known else ""
    is_said = is_sentence(text)
    facts.score, text = _take_score(re.sub(r" *\| *(?=\))", "", text))
    facts.is_remark = is_said and bool(_OPENING.match(text) or not DEGREE.match(text))
    if line.lead and text.startswith(line.lead + " ") and not label:
        is_cut = is_degree(line.lead) or is_school(line.lead)
        text = text.replace(line.lead, line.lead + " |" * is_cut, 1)
    for piece in split_pieces(_GLUED.sub(" | ", _UNLABELLED.sub(r"\1: ", text))):
        _read_piece(facts, piece)
    if facts.is_remark and facts.school and len(text.split()) < 20:
        facts.is_remark = not (known or facts.school.startswith(text[:5]))
    return facts


def _is_honour(text: str) -> bool:
    """Whether the line opens with something won, and not with the school where it was."""
    return bool(_HONOUR.search(re.split(r"[,|(:]| [-–—] ", text)[0])) and not DEGREE.match(text)


def _names_a_fact(label: str) -> bool:
    return bool(DEGREE.search(label) or SCHOOL.search(label))


def _take_score(text: str) -> tuple[str, str]:
    """The mark with any words that limit it, and the text without them."""
    found = SCORE.search(text) or _BARE_MARK.search(text) or _DECIMAL.search(text)
    if not found:
        return "", text
    start, end = found.span()
    before, after = re.search(r"[(\[][^()\[\]|,]{0,24}$", text[:start]), text[end:]
    if before and (closing := re.match(r" ?[)\]]", after)):
        return text[
            before.start() + 1 : end
        ].strip(), f"{text[: before.start()]} | {after[closing.end() :]}"
    if limit := _LIMIT.match(after):
        end += limit.end()
    return text[start:end], f"{text[:start]} | {text[end:]}"


def _read_piece(facts: Facts, piece: str) -> None:
    known = labelled(piece, LABEL) if ":" in piece else None
    kind, label, value = known or ("", *split_label(piece))
    if (
        is_place(piece)
        and not facts.place
        and (is_known_place(piece.split(",")[0]) or facts.school)
    ):
        facts.place = piece
    elif kind_among(LABEL, piece) and not is_degree(piece):
        return
    elif kind == "score" and not facts.score:
        facts.score = piece
    elif kind in ("area", "board", "place") and not getattr(facts, kind):
        setattr(facts, kind, value)
    elif kind == "school" and not facts.school:
        _read_parts(facts, split_commas(value), is_named=True)
    elif label and value and not (kind or _names_a_fact(label)):
        is_degree_label = not facts.degree and DEGREE.match(value)
        facts.notes.append(label if is_degree_label else piece)
        _read_parts(facts, split_commas(value) if is_degree_label else [])
    else:
        for half in [value] if kind else filter(None, [label, value]):
            is_campus = re.match(r"(?i)(?:the )?university of [\w ]+ at ", half)
            for part in [half] if is_campus else _BETWEEN.split(half):
                opening = _OPENING.match(part)
                if opening and (facts.is_remark or opening[0].lower() not in ("the ", "a ", "an ")):
                    facts.notes += re.findall(r"(?i)p[ue]rsu?ing", opening[0])
                    part = part[opening.end() :]
                _read_parts(facts, [x for each in split_commas(part) for x in apart(each)])


def _read_parts(facts: Facts, parts: list[str], *, is_named: bool = False) -> None:
    """Parts that commas divide. What an unknown one is depends on the one before it."""
    parts = [kept for part in parts if (kept := _trimmed(part))]
    last = ""
    for index, part in enumerate(parts):
        rest = parts[index:]
        if (is_school(part) or is_named) and _NO_NAME.fullmatch(facts.school):
            facts.school, last = part, "school"
        elif is_degree(part) and _is_vague(facts.degree) and not _is_vague(part):
            facts.notes.append(facts.degree)
            facts.degree, last = part, "degree"
        elif is_degree(part) and not (last == "school" and is_place(", ".join(rest))):
            if part.startswith(facts.degree):
                facts.degree, last = part, "degree"
            elif DEGREE.fullmatch(part) and not split_degree(facts.degree)[1]:
                facts.degree, last = f"{facts.degree} ({part})", "degree"
            elif last != "degree":
                facts.notes.append(part)
            else:
                facts.degree, last = f"{facts.degree}, {part}", "degree"
        elif is_board(part) or is_school(part):
            facts.board, last = ", ".join(filter(None, [facts.board, part])), "school"
        elif last == "school" and not facts.board and _continues_name(facts.school, rest):
            facts.school += f", {part}"
            last = "town"
        elif last == "degree" and (
            is_subject(part) or (" " in part and index == 1 and not is_known_place(part))
        ):
            facts.degree += f", {part}"
        elif place_length(rest) == len(rest) or (last in ("school", "town") and _is_town(part)):
            facts.place, last = ", ".join(filter(None, [facts.place, part])), "town"
        elif last == "other" and (is_subject(part) or not is_subject(facts.others[-1])):
            facts.others[-1] += f", {part}"
        else:
            facts.others.append(part)
            last = "other"


def _is_vague(degree: str) -> bool:
    return bool(VAGUE.fullmatch(degree))


def _trimmed(part: str) -> str:
    part = part.strip(EDGES + '"“”')
    if part.count("(") != part.count(")"):
        part = part.strip("() ")
    if re.search(r"(?:[a-z]{4}| )\.$", part):
        part = part.rstrip(". ")
    return "" if _FILLER.fullmatch(part) or not any(map(str.isalnum, part)) else part


def _is_town(part: str) -> bool:
    return len(part.split()) <= 4 and not is_subject(part)


def _continues_name(school: str, rest: list[str]) -> bool:
    """A campus, as in "IIT, Delhi", or the rest of "College of Arts, Science and Commerce"."""
    after = rest[0]
    if is_subject(after):
        return bool(SUBJECT.fullmatch(school.split()[-1]) and re.search(r"(?i) and |&", after))
    has_state = len(rest) == 2 and is_place(", ".join(rest))
    return bool(_MANY_CAMPUSES.search(school)) and len(after.split()) <= 2 and not has_state
