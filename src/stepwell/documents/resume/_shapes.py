"""What a line of a job or a project is, going by its own words."""

import re
from itertools import accumulate, pairwise
from typing import Literal

from stepwell.documents._topics import known_section
from stepwell.documents.document import EMPTY_CELL, Line
from stepwell.documents.resume._fields import label_kind, split_field
from stepwell.documents.resume.addresses import URL
from stepwell.documents.resume.dates import (
    is_duration,
    is_period,
    is_unfinished,
    opens_date,
    take_period,
)
from stepwell.documents.resume.pieces import split_commas, split_pieces
from stepwell.documents.resume.places import is_place
from stepwell.documents.resume.vocabulary import COMPANY, TITLE, heads_work_table, is_department
from stepwell.documents.wrapping import ends_open, join_wrapped
from stepwell.text._lexicon import words

Shape = Literal["name", "run-in", "prose", "field", "aside", "list", "group"]
"""A run-in is a name with its description after it, and a group labels the entries below it."""

TERMS = words("work", "terms")
WORKED_AS = re.compile(
    r"^(?:i (?:have |am |was )?)?(?:currently )?(?:work(?:ed|ing)|served) as (?:an? )?"
    r"|^(?:i (?:have )?)?(?:successfully )?(?:completed|did|done|underwent|undergone|pursuing) "
    r"(?:an? |my |the )?(?=(?:\S+ ){0,7}(?:internship|training) (?:\S+ ){0,6}(?:at|from|with|in) )",
    re.IGNORECASE,
)
_VERB = words("work", "verbs")
_GROUP_WORDS = words("work", "groups")
_LINK_WORDS = words("work", "links")
# These may open a name as well: "Automated Billing System", "An Audit of Bus Routes".
_MAYBE_VERB = re.compile(r"(?:\w{3,}(?:ed|ing)|an?|the|to|as) ", re.IGNORECASE)
_BRACKETED = re.compile(r" ?\[([^\[\]]{0,24})\]")
_RUN_IN = re.compile(r"(.{3,90}?)(?: ?:(?!//)-? ?| [-–—]+ ?|[-–—] )(.+)")
_SHORT_VALUES = ("name", "employer", "role", "period", "place", "tools")


def is_link(text: str) -> bool:
    """Whether the text is only addresses, or the words that hide them."""
    if re.fullmatch(r"[a-z]\S*/\S{3,}", text):
        # The rest of one that wrapped.
        return True
    return len(text) < 200 and not re.search(r"\w", _LINK_WORDS.sub("", URL.sub("", text)))


def without_link_words(text: str) -> str:
    """Drops the "[Certificate]" or ": Link" that only hid an address."""
    text = re.sub(r"(?i): ?link(?= \||$)", "", text)
    return _BRACKETED.sub(lambda x: "" if is_link(x[1]) and not URL.search(x[1]) else x[0], text)


def is_aside(text: str) -> bool:
    """Whether it says only when, where or on what terms."""
    if len(text) > 90:
        return False
    pieces = [piece.strip("()[] ,") for piece in split_pieces(take_period(text)[1])]
    return all(
        not any(map(str.isalpha, x))
        or (is_place(x) or is_duration(x) or TERMS.fullmatch(x) or label_kind(x) == "about")
        for x in pieces
    )


def names_a_field(text: str) -> bool:
    """Whether it is only a field of work, such as "Web development", that could group projects."""
    return len(text) < 45 and is_department(_GROUP_WORDS.sub("", text)) and not TITLE.search(text)


def as_tools(text: str) -> list[str]:
    parts = split_commas(text.removesuffix("."))
    is_list = len(parts) > 1 and all(len(x.split()) <= 3 and not x[:2].isdigit() for x in parts)
    return parts if is_list else []


def opens_with_verb(text: str) -> bool:
    return bool(_VERB.match(text) or re.match(r"(?:\w+ly \w+|\w{3,}ed) [a-z\d]", text))


def is_sentence(text: str) -> bool:
    longest = max((piece.split() for piece in split_pieces(text)), key=len, default=[])
    long = [word for word in longest if len(word) > 3]
    is_title_case = sum(not word.islower() for word in long) >= 0.75 * len(long)
    ends = text.endswith((".", "!")) and not re.search(r"(?i)\b(?:inc|ltd|corp|co|\w)\.$", text)
    if (verb := _VERB.match(text)) and text[verb.end() :].startswith(" "):
        return len(longest) > (4 if is_title_case and not ends else 2)
    if is_title_case and not text.isupper():
        return len(longest) > 20 or (ends and len(longest) > 10)
    if ends and re.match(r"[A-Z]\w{2,}ed [a-z]|[A-Z][a-z]+(?: [a-z]+){3,}\.$", text):
        return len(longest) > 2
    opens = _MAYBE_VERB.match(text) or text[:2].islower()
    return len(longest) > (4 if opens else 12) or (ends and len(longest) > 5)


def run_in(line: Line) -> tuple[str, str] | None:
    """The name and the description of a line such as "Bus Finder: shows the nearest bus"."""
    if line.lead and line.text.startswith(line.lead):
        name, rest = line.lead.rstrip(" :-–—"), line.text.removeprefix(line.lead).lstrip(" :-–—|")
    elif (
        line.text.count(" | ") == 1
        and not as_tools(line.text.partition(" | ")[2])
        and not _RUN_IN.match(line.text.partition(" | ")[0])
    ):
        name, _, rest = line.text.partition(" | ")
    elif found := _RUN_IN.fullmatch(line.text):
        name, rest = found.groups()
    else:
        return None
    is_name = len(name.split()) <= 12 and not (is_sentence(name) or _VERB.fullmatch(name))
    is_told = is_sentence(rest) and not (rest.lstrip("| ").startswith("using ") and len(rest) < 60)
    return (name, rest) if is_name and is_told else None


def shape_of(line: Line, *, is_emphasised: bool) -> Shape:
    text, bare = line.text, line.text.rstrip(" :-–")
    kind = label_kind(bare)
    is_plural = (
        bare.lower().endswith(" projects") and len(bare.split()) < 6 and not is_sentence(bare)
    )
    is_heading = known_section(bare) in ("projects", "work") and "portfolio" not in bare.lower()
    if (is_heading and kind not in ("about", "link")) or kind == "name" or is_plural:
        return "group"
    if kind or split_field(text) or is_link(text):
        return "field"
    if is_aside(text):
        return "aside"
    period, rest = take_period(text)
    is_dated = period and (period.is_range or any(map(is_period, line.cells)))
    if is_dated and (len(rest) < 180 or text.startswith(line.cells[0] + " | ")):
        is_deed = (line.bullet or _VERB.match(text)) and is_sentence(rest)
        is_deed = is_deed and not WORKED_AS.match(text)
        if is_deed and line.lead and run_in(line):
            return "run-in"
        return "prose" if is_deed and len(line.cells) == 1 else "name"
    if run_in(line) and not is_emphasised:
        return "run-in"
    if is_sentence(text) and not (is_emphasised and len(text) < 160):
        return "prose"
    is_list = len(as_tools(text)) > 2 or text.lower().startswith("using ")
    return "list" if is_list and not (TITLE.search(text) or COMPANY.search(text)) else "name"


def tidied(lines: list[Line]) -> list[Line]:
    """Gives each value its label, and rejoins sentences that were broken by hand."""
    tidy: list[Line] = []
    for line in _without_tables(with_whole_dates(lines)):
        above = tidy[-1] if tidy else None
        label = above.text.rstrip(" :-–") if above else ""
        is_value = not (line.bullet or split_field(line.text) or label_kind(line.text.rstrip(":")))
        if above and is_value and _awaits_value(label, above, line):
            tidy[-1] = above.holding([f"{label}: {line.text}"], lead="")
        elif above and is_value and _runs_on(above, line):
            cells = [*above.cells[:-1], join_wrapped([above.cells[-1], line.text])]
            tidy[-1] = above.holding(cells)
        elif any(map(str.isalnum, line.text)):
            tidy += _date_apart(line)
    return tidy


def _date_apart(line: Line) -> list[Line]:
    """Some builders run an entry's description on from its dates."""
    period, rest = take_period(line.text) if opens_date(line.text) else (None, "")
    if (
        period
        and period.is_range
        and line.text.startswith(period.text + ", ")
        and is_sentence(rest)
    ):
        return [line.holding([text]) for text in (period.text, rest)]
    return [line]


def _awaits_value(label: str, above: Line, line: Line) -> bool:
    kind = label_kind(label)
    if kind not in _SHORT_VALUES or is_sentence(line.text) or known_section(label) == "work":
        return False
    return above.text != label or kind != "name" or label.lower().endswith(("name", "title"))


def _runs_on(above: Line, line: Line) -> bool:
    last, first = above.cells[-1], line.text.split()[0]
    if len(line.cells) > 1 or len(last) > 2000 or last.endswith((".", ":", "!")):
        return False
    is_other_type = line.style != above.style and not above.lead
    if is_other_type or is_link(last) or is_link(line.text) or is_aside(line.text):
        return False
    is_title = line.is_all_bold and not re.search(" [|:] ", above.text)
    if line.may_wrap and is_title and not any(x.search(last + line.text) for x in (TITLE, COMPANY)):
        return not take_period(last)[0]
    is_lower = first.islower() and not last.islower()
    if last.endswith(",") and is_sentence(last) and not line.spaced:
        return True
    return (is_lower and len(last) > 35) or (ends_open(last) and not last.endswith((",", "-")))


def with_whole_dates(lines: list[Line]) -> list[Line]:
    """Rejoins a period that a narrow first or last column broke over as many as four lines."""
    lines = list(lines)
    for index, (line, below) in enumerate(pairwise(lines)):
        if line.cells[0].lower() == "from" and opens_date(below.text) and len(line.cells) < 3:
            is_beside = len(line.cells) == len(below.cells) == 2
            lines[index] = line.holding(line.cells[1:] + below.cells[:is_beside])
            lines[index + 1] = below.holding(below.cells[is_beside:])
    for index in range(len(lines)):
        for side in (0, -1) if lines[index].cells else ():
            if not opens_date(lines[index].cells[side]):
                continue
            run = lines[index : index + 4]
            short = [bool(x.cells) and len(x.cells[side]) < 22 for x in run]
            run = run[: [*short, False].index(False)]
            texts = list(accumulate((x.cells[side] for x in run), lambda a, b: f"{a} {b}"))
            whole = [n for n, x in enumerate(texts) if is_period(x) and not is_unfinished(x)]
            if not whole or not whole[-1] or (whole[0] == 0 and whole[-1] == 1):
                continue
            for at, line in enumerate(run[: whole[-1] + 1]):
                cells = list(line.cells)
                if at:
                    del cells[side]
                else:
                    cells[side] = texts[whole[-1]]
                lines[index + at] = line.holding(cells)
    return [line for line in lines if line.cells]


def _without_tables(lines: list[Line]) -> list[Line]:
    """Turns each row of a table into a line for each cell, labelled with its column's title."""
    result: list[Line] = []
    titles: list[str] = []
    for line in lines:
        if heads_work_table(line.cells):
            titles = [re.split(r" ?[/(&]", cell)[0] for cell in line.cells]
        elif len(line.cells) == len(titles):
            row: dict[str, str] = {}
            for title, cell in zip(titles, line.cells, strict=True):
                kind = label_kind(title)
                if kind == "period" and title.lower() == "to" and "From" in row:
                    row["From"] += f" - {cell}"
                elif cell != EMPTY_CELL and kind != "number":
                    row[title.capitalize()] = cell
            result += [Line(cells=[f"{title}: {cell}"]) for title, cell in row.items()]
        elif len(line.cells) > 1 and re.fullmatch(r"\d[.)]?", line.cells[0]):
            result.append(line.holding(line.cells[1:], bullet=True))
        else:
            result.append(line)
    return result
