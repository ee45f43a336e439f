"""Cuts a pasted page into the job itself and what the site put around it."""

import re

from stepwell.skills._titles import find_title, is_job_title
from stepwell.skills.headings import part_named_by
from stepwell.text._lexicon import listed, word_file
from stepwell.text._words import phrases_in

PAGE_WORDS = word_file("postings/page")
CITIES = frozenset(map(str.lower, listed("places", "cities")))
_MENU = phrases_in(PAGE_WORDS["menu"])
_CONTROLS = _MENU | phrases_in(PAGE_WORDS["buttons"])
_FOOTER = phrases_in(PAGE_WORDS["footer"])
_FIRM_ENDINGS = (" ltd.", ".ltd.", " inc.", " llp.", " llc.", " corp.", " co.")
_PROSE_WORDS = 11
_LINK_WORDS = 8
_CARD_LINES = 7

_BULLETED = re.compile(r"(?:[-*+•·▪●◦‣■○➢➤►✓✔→]|\d{1,2}[.)]) ?\w")
_LABELLED = re.compile(r"[^:|]{2,40}(?::| [|–-] ) ?\S")
_LINK = re.compile(
    r"skip to .*|learn(?: \S+){1,3}|try premium.*|use ai to .*|save .+ at .+|\d+ notifications?.*"
    r"|(?:\S+ ){1,4}(?:jobs|internships|course|courses|interview questions|tutorials?)(?: in .+)?"
    r"|(?:jobs|internships?) in \S+(?: \S+)?|skills highlighted .*",
    re.I,
)
_ASKS = re.compile(
    r"\b(?:an?|any|completed?|done|taken|relevant|prior|previous|(?<!highlighted )with|and|or)\b",
    re.I,
)
_ADVERT = re.compile(
    r"\b(?:join|follow|subscribe to) (?:our|my|the|us on) (?:\w+ )?(?:channel|group|community)\b"
    r"|^sent from my |^get outlook for "
    r"|^\W*free .{0,50}\b(?:notes|course|roadmap|pdf|material|sheet)s?\b",
    re.I,
)
_SITE_FIELD = re.compile(
    r"(?:[\w ]{0,25}\b(?:search(?:es|ed)|jobs|segment|categor(?:y|ies)|trending)\b[\w ]{0,25}): ",
    re.I,
)
_LISTINGS = (
    r"(?:jobs|internships?|openings|opportunities|roles|positions|vacancies|searches|courses)"
)
_OTHER_JOBS = re.compile(
    r"(?:(?:explore|browse|see|view|show|find|discover|check out|our) )?(?:similar|related|more"
    r"|other"
    r"|recommended|suggested|popular|trending|latest|top|featured|recent|all"
    rf"|nearby)(?: \S+){{0,3}} {_LISTINGS}"
    r"(?: (?:like|at|from|in|for you|near|you|that|to consider|of)\b.*)?"
    rf"|{_LISTINGS} (?:you|by|like|similar|near|recommended|that (?:may|might)|based on"
    r"|for you)\b.*"
    r"|(?:people|others|students|candidates|applicants|users)(?: \S+){0,5} also .*",
    re.I,
)
_COPYRIGHT = re.compile(r"©|^copyright\b|all rights reserved", re.I)
# Under a post in a feed come other people's comments.
_REACTIONS = re.compile(r"(?:[\d,]+ (?:reactions?|likes?|comments?|reposts?)\W*)+", re.I)
_CARD_SIGN = re.compile(r"\b(?:ago|days? left|\d ?- ?\d+ y(?:ea)?rs|\d applicants)\b", re.I)
_CHAT_LINE = re.compile(r"\[?\d{1,2}[/:]\d{1,2}[^\]]{4,24}(?:\]| -) [^:]{1,40}: ")


def job_lines(lines: list[str]) -> list[str]:
    """The same lines, with the page's own left blank."""
    body = _body_start(lines)
    start, end = _job_start(lines, body), _job_end(lines, body)
    return [
        ""
        if at >= end or _is_furniture(line) or (at < start and not _LABELLED.match(line))
        else _own_words(line, is_reply=at > body)
        for at, line in enumerate(lines)
    ]


def heading_lines(lines: list[str]) -> list[str]:
    """What stands above the description: the title and the employer, among the site's menu."""
    return [line for line in lines[: _body_start(lines)] if line and not _is_furniture(line)]


def ends_a_sentence(line: str) -> bool:
    """The dot of "Pvt. Ltd." ends only a firm's name."""
    return line.endswith(".") and not line.lower().endswith(_FIRM_ENDINGS)


def _plain(line: str) -> str:
    return re.sub(r"^\W+|\W+$", "", line.casefold()) if len(line) < 200 else line


def _is_menu(line: str) -> bool:
    """One of the site's own links, or the trail of them that leads to the job."""
    return _plain(re.split(r" [>›] ", line)[0]) in _MENU


def _is_furniture(line: str) -> bool:
    if _ADVERT.search(line[:200]) or _SITE_FIELD.match(line):
        return True
    if _BULLETED.match(line) or len(line) > 200:
        return False
    cells = [_plain(cell) for cell in re.split(r" [|·/>›] ", line)]
    links = sum(cell in _CONTROLS or _is_link(cell) for cell in cells)
    return links == len(cells) or (links >= 2 and len(cells) >= 3)


def _is_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text)) and ":" not in text and not _ASKS.search(text)


def _own_words(line: str, *, is_reply: bool) -> str:
    """In a copied chat, the short messages after the posting are only talk about it."""
    if not (sender := _CHAT_LINE.match(line)):
        return line
    said = line[sender.end() :]
    return "" if is_reply and said.count(" ") < _PROSE_WORDS and ":" not in said else said


def _body_start(lines: list[str]) -> int:
    """The first line that is sure to be the job's: prose, or a heading over something."""
    last_menu = max((at for at, line in enumerate(lines[:40]) if _plain(line) in _MENU), default=-1)
    has_title = False
    for at, line in enumerate(lines):
        if not line or _is_furniture(line):
            continue
        is_prose = line.count(" ") >= _PROSE_WORDS and not re.search(r" [|·•] ", line)
        heads = part_named_by(re.split(r":| \| ", line[:120])[0]) not in (None, "aside", "blurb")
        # A menu may be a list, and may have "Projects" in it.
        is_in_menu = at < last_menu and not has_title
        is_sentence = has_title and ends_a_sentence(line) and line.count(" ") > 2
        if is_prose or is_sentence or ((heads or _BULLETED.match(line)) and not is_in_menu):
            return at
        has_title = has_title or is_job_title(line)
    return len(lines)


def _job_start(lines: list[str], body: int) -> int:
    above = [line if not _is_furniture(line) else "" for line in lines[:body]]
    menu = [at for at, line in enumerate(lines[:body]) if _is_menu(line)]
    title = find_title(above, lines)
    if title is None:
        return menu[-1] if menu else 0
    # A list of results may name the job before its own pane does.
    at = max(at for at, line in enumerate(above) if line == title)
    is_page = above[:at] != lines[:at] or sum(map(bool, above[:at])) > 3
    return at if is_page else 0


def _job_end(lines: list[str], body: int) -> int:
    """Other jobs and the footer follow the job. A link to them may come before its requirements."""
    asks = (at for at in range(body, len(lines)) if _heads_requirements(lines[at]))
    for at in range(next(asks, body) + 1, len(lines)):
        line = lines[at]
        if not line or len(line) > 200 or _BULLETED.match(line) or _plain(line) in _CONTROLS:
            continue
        heading = _plain(line.partition(" | ")[0])
        is_short = heading.count(" ") < _LINK_WORDS and not line.endswith(".")
        if heading in _FOOTER or (is_short and _OTHER_JOBS.fullmatch(heading)):
            return at
        is_foot = _REACTIONS.fullmatch(line) or _COPYRIGHT.search(line)
        if is_foot or _opens_cards(lines[at : at + 2 * _CARD_LINES]):
            return at
    return len(lines)


def _heads_requirements(line: str) -> bool:
    """Not "Skills: Java", which another job's card may have too."""
    return len(line) < 60 and ": " not in line and part_named_by(line) == "required"


def _opens_cards(lines: list[str]) -> bool:
    """Whatever heads them, other jobs show as titles in a row, each with its age."""
    if not is_job_title(lines[0].partition(" | ")[0]):
        return False
    titles = sum(is_job_title(line.partition(" | ")[0]) for line in lines)
    return titles >= 2 and sum(bool(_CARD_SIGN.search(line)) for line in lines) >= 2
