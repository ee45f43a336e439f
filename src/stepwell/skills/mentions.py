"""Finds where a text names skills, in time linear in its length."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pydantic import BaseModel

from stepwell.skills.catalogue import IDEAS, Needs, Skill, Spelling, catalogue
from stepwell.text.words import WORD, fold

# How far any rule looks to either side of a name. This is what keeps the work linear.
_REACH = 48

_INSIDE_NAME = re.compile(r"[^\S\n]{0,3}(?:[-‐‑–/]|\n)?[^\S\n]{0,3}|[.'’_]")
_ENDS_COMPOUND = re.compile(r"(?<=\w-)\w{1,20} ")
_VERSIONED = re.compile(r"(\D{3,})\d{1,2}")
_ADDRESS_BEFORE = re.compile(r"(?:://|www\.|\w@|\.(?:com|org|io|in|dev)/)[^\s,|]*$", re.I)
_ADDRESS_AFTER = re.compile(r"[\w.-]*@\w|\.(?:com|org|dev|io/|me|co)\b|://", re.I)
_LIST_GAP = re.compile(
    r"(?: ?\d[\d.+]*)?[\s,;/|()&+·•*-]*(?:(?:and/or|and|or|e\.g\.?)[\s,(]+)?", re.I
)
_ITEM_ENDS = re.compile(r"[^\S\n]*(?:$|[\n,;/|()·•]|\.(?!\w)|(?:and|or|etc)\b)", re.I)
_ITEM_STARTS = re.compile(r"(?:^|[\n:])[\s*•·-]*$")
_ITEM_OPENS = re.compile(
    r"(?:^|[\n:,;/|(*•·-]|\b(?:in|with|of|as|like|e\.?g\.?|and|or|including)) ?$", re.I
)
_BRACKET_CLOSES = re.compile(r" ?\)")
_SORTS = {"Programming", "Databases", "Cloud computing", "Containers", "APIs"}
_LINE_ENDS = re.compile(r"[^\S\n]*(?:$|\n)")
_SENTENCE_STARTS = re.compile(r"(?:^|\n|(?<!e\.g)[.!?] )[\W\d]*$")
_GLUED_BEFORE = re.compile(r"\w[-&'’.]$|[$€£°]$")
_GLUED_AFTER = re.compile(r"[&'’+]|-(?!based)\w|\.\w| & [A-Za-z]\b|,? ?'?(?:19|20)\d\d", re.I)
_LEAD_IN = re.compile(r"\b(?:in|with|using|like|as|of|know|learn|used?|and|or) $", re.I)
_STRONG_LEAD_IN = re.compile(
    r"\b(?:(?:experienced?|proficien\w+|familiar\w*|skilled|fluen\w+|written|built|programming"
    r"|expertise|comfortable|versed|exposure|background|degree|interest(?:ed)?) (?:in|with|to)"
    r"|(?:knowledge|understanding) of|using|such as|(?:skills?|languages|tools|technologies"
    r"|have|know|required|preferred|desirable|bonus|stack|industry|domain):) $",
    re.I,
)
_KNOW_HOW = re.compile(
    r" (?:skills|experience|knowledge|fundamentals|concepts|principles|practices|tools|intern)",
    re.I,
)
_VERDICT = re.compile(
    r" (?:is |would be )?(?:an? (?:plus|must|bonus)|nice to have|preferred|required|optional)", re.I
)
_TRADE_WORD = re.compile(
    r"[ -](?:programm(?:ing|er)|language|developer|devs?\b|intern\b|framework|librar(?:y|ies)"
    r"|code(?:base)?\b|(?:micro)?services?|back-?end|scripts?|apps?\b|skills|experience|proficiency)",
    re.I,
)
# After a field's name, these make it the name of a job or of a team.
_PEOPLE_WORD = re.compile(
    r"(?: ?/ ?\w+)?(?: (?:software|web|test|product))?[ -](?:developer|engineer|designer|manager"
    r"|analyst|architect|lead(?:er)?|specialist|consultant|scientist|researcher|intern|colleague"
    r"|master|squad|expert|professional|team|department|group|division|unit(?! test)"
    r"|company(?! size| type)"
    r"|companie|start-?up|firm)s?\b",
    re.I,
)
# After a plain word, these make it the name of a place or a firm: "Ruby Hall", "Spark Foundation".
_PROPER_NAME_ENDS = re.compile(
    r" (?:Hall|Clinic|Hospital|Street|Road|Nagar|Park|Towers?|School|College|Academy|Foundation"
    r"|Bank|Capital|Ventures|Motors|Logistics|Award|Scholarship|Inc|Ltd|Pvt)\b"
)
_OF_A_COUNTRY = re.compile(
    r" (?:culture|market|compan|citizen|law|government|office|classes|lessons"
    r"|(?:language )?courses)",
    re.I,
)
_HEAD_OF = re.compile(r"\b(?:head|director|vp|leader|pioneer)s? (?:of|in) $", re.I)


class Mention(BaseModel):
    skill: str
    start: int
    end: int


@dataclass(slots=True)
class _Candidate:
    skill: Skill
    spelling: Spelling
    start: int
    end: int
    counts: bool = False


def find_mentions(text: str, *, job_titles: bool = False) -> list[Mention]:
    """The longest name wins at each place, and mentions never overlap.

    "The QA team" names people rather than a skill. Set `job_titles` where the title is the
    writer's own, as on a resume.
    """
    found = [each for each in _candidates(text) if not _in_address(text, each)]
    if not job_titles:
        found = [each for each in found if not _names_people(text, each)]
    for each in found:
        each.counts = _stands_alone(text, each)
    # A sure name vouches for its neighbours in a list, and they for theirs.
    neighbours = [(a, b) for a, b in pairwise(found) if _listed_together(text, a, b)]
    for known, other in neighbours + [(b, a) for a, b in reversed(neighbours)]:
        if not other.counts and _vouches(text, known, other):
            other.counts = True
    for run in _runs_of_tags(text, found):
        _count_tags(text, run)
    counted = _each_once(text, [each for each in found if each.counts])
    return [Mention(skill=each.skill.name, start=each.start, end=each.end) for each in counted]


def _runs_of_tags(text: str, found: list[_Candidate]) -> Iterator[list[_Candidate]]:
    """Tags copied from a page come out with only spaces between them: "php go python"."""
    run: list[_Candidate] = []
    for each in found:
        if run and (each.start != run[-1].end + 1 or text[run[-1].end] != " "):
            yield run
            run = []
        run.append(each)
    yield run


def _count_tags(text: str, run: list[_Candidate]) -> None:
    tools = [at for at, each in enumerate(run) if each.counts and each.skill.kind not in IDEAS]
    if len(run) < 3 or not tools:
        return
    fills_line = _ITEM_STARTS.search(_before(text, run[0])) and _LINE_ENDS.match(text, run[-1].end)
    for each in run if fills_line else run[tools[0] : tools[-1]]:
        each.counts = True


def _each_once(text: str, found: list[_Candidate]) -> list[_Candidate]:
    """ "Amazon Web Services (AWS)" and "the Linux operating system" each name one skill."""
    kept = found[:1]
    for each in found[1:]:
        last = kept[-1]
        gap = text[last.end : each.start] if each.start - last.end < 4 else "far"
        closed = _BRACKET_CLOSES.match(text, each.end)
        if each.skill is last.skill and gap.strip() == "(" and closed:
            last.end = closed.end()
        elif gap == " " and _says_what_it_is(each.skill, last.skill):
            last.end = each.end
        else:
            kept.append(each)
    return kept


def _says_what_it_is(noun: Skill, named: Skill) -> bool:
    is_use = noun.name == "Scripting" and named.kind == "language"
    is_sort = noun.name in _SORTS and noun.name in catalogue().implied(named.name)
    is_system = noun.name == "Operating systems" and named.kind not in IDEAS
    return is_use or is_sort or is_system


def _candidates(text: str) -> Iterator[_Candidate]:
    spellings, openings = catalogue().spellings, catalogue().openings
    words = list(WORD.finditer(text))
    keys = [fold(word[0]) for word in words]
    first = 0
    while first < len(words):
        key, at = keys[first], first
        match, last = spellings.get(key) or _without_version(key), first
        # "System-level design" and "cutting-edge AI" hold neither "level design" nor "edge AI".
        ends_compound = _ENDS_COMPOUND.match(text, words[first].start())
        while key in openings and at + 1 < len(words) and not ends_compound:
            if not _INSIDE_NAME.fullmatch(text, words[at].end(), words[at + 1].start()):
                break
            at += 1
            key = f"{key} {keys[at]}"
            if key in spellings:
                match, last = spellings[key], at
        if match and match.skill:
            yield _Candidate(match.skill, match, words[first].start(), words[last].end())
        first = last + 1


def _without_version(key: str) -> Spelling | None:
    """ "Python3" and "Vue2" are Python and Vue."""
    versioned = _VERSIONED.fullmatch(key) if key[-1].isdigit() else None
    spelling = catalogue().spellings.get(versioned[1]) if versioned else None
    return spelling if spelling and spelling.skill and spelling.skill.kind not in IDEAS else None


def _before(text: str, found: _Candidate) -> str:
    if found.start <= _REACH:
        return text[: found.start]
    # The mark stops a pattern from taking the cut for the start of the text.
    return "x" + text[found.start - _REACH : found.start]


def _after(text: str, found: _Candidate) -> str:
    return text[found.end : found.end + _REACH]


def _in_address(text: str, found: _Candidate) -> bool:
    return bool(
        _ADDRESS_AFTER.match(_after(text, found)) or _ADDRESS_BEFORE.search(_before(text, found))
    )


def _names_people(text: str, found: _Candidate) -> bool:
    return found.skill.kind in IDEAS and bool(
        _PEOPLE_WORD.match(_after(text, found)) or _HEAD_OF.search(_before(text, found))
    )


def _cased_as_name(text: str, found: _Candidate) -> bool:
    """Capitals tell a name from a word, unless everything around is in capitals too."""
    written, name = text[found.start : found.end], found.spelling.text
    if written.islower() or (written != name and name.isupper()):
        return False
    around = _before(text, found)[-12:] + _after(text, found)[:12]
    return not (written.isupper() and around.isupper())


def _is_glued(text: str, found: _Candidate) -> bool:
    """As in "R&D", "C-level", "go-getter" and "Spring 2026"."""
    return bool(
        _GLUED_BEFORE.search(_before(text, found)[-2:]) or _GLUED_AFTER.match(_after(text, found))
    )


def _stands_alone(text: str, found: _Candidate) -> bool:
    needs = found.spelling.needs
    if needs is Needs.NOTHING:
        return not (found.skill.kind == "spoken" and _OF_A_COUNTRY.match(text, found.end))
    before, after = _before(text, found), _after(text, found)
    if _PROPER_NAME_ENDS.match(after):
        return False
    cased = _cased_as_name(text, found)
    if needs is Needs.CASE and cased:
        is_plain_capital = found.spelling.text[1:].islower()
        if not (is_plain_capital and _SENTENCE_STARTS.search(before)):
            return True
    if _is_glued(text, found):
        return False
    ends = _ITEM_ENDS.match(after)
    if _STRONG_LEAD_IN.search(before) and (ends or cased):
        return True
    if found.skill.kind in IDEAS:
        return bool(_KNOW_HOW.match(after)) and not found.spelling.text.isupper()
    if _TRADE_WORD.match(after) and (cased or needs is Needs.CASE):
        return True
    if not cased:
        return False
    if _VERDICT.match(after):
        return True
    if needs is Needs.CASE:
        return bool(ends or after.startswith(":"))
    if found.skill.kind != "language":
        return False
    alone = _ITEM_STARTS.search(before) and _LINE_ENDS.match(after)
    is_first_name = re.match(r" [A-Z][a-z]", after)
    return bool(alone or (_LEAD_IN.search(before) and not is_first_name))


def _listed_together(text: str, left: _Candidate, right: _Candidate) -> bool:
    if right.start - left.end > _REACH:
        return False
    return bool(_LIST_GAP.fullmatch(text, left.end, right.start))


def _vouches(text: str, known: _Candidate, other: _Candidate) -> bool:
    if _is_glued(text, other):
        return False
    if not known.counts:
        # Two doubtful languages side by side, as in "C, Go", settle each other.
        both = (known, other)
        return all(c.skill.kind == "language" and _cased_as_name(text, c) for c in both)
    if known.skill.kind in ("soft", "industry", "spoken") and known.skill.kind != other.skill.kind:
        return False
    gap = text[min(known.end, other.end) : max(known.start, other.start)]
    is_first = other.start < known.start
    ends = is_first or bool(_ITEM_ENDS.match(_after(text, other)))
    if other.skill.kind in IDEAS:
        # "Job queues, caching" and "reliability testing, soldering" are about something else.
        whole_item = ends and (not is_first or _ITEM_OPENS.search(_before(text, other)))
        far_acronym = other.spelling.text.isupper() and other.skill.field != known.skill.field
        return (
            bool(whole_item)
            and gap != " "
            and not (far_acronym and other.spelling.needs is Needs.CONTEXT)
        )
    if _cased_as_name(text, other) and "\n" not in gap:
        return True
    # Next to a name with no comma, a plain word is most often a verb: "make Python faster".
    return other.spelling.needs is Needs.CASE if gap == " " else ends
