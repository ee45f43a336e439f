"""Marks and backlogs, as a posting asks for them and as a resume states them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from stepwell.text._negation import has_negation
from stepwell.text._runs import runs_of

Stage = Literal["class_x", "class_xii", "cgpa"]

_STAGES: dict[Stage, re.Pattern[str]] = {
    "class_xii": re.compile(
        r"\b(?:xii(?:th)?|12 ?th|twelfth|(?:class|std\.?|grade|standard)[ -]{0,2}12|h\.?s\.?c|hse"
        r"|puc|pre[ -]?university|inter(?:mediate)?|(?:higher|senior|sr\.?) secondary|aissce|isc"
        r"|plus[ -]two)\b|(?<![\w)])\+2\b|\b10 ?\+ ?2\b",
        re.I,
    ),
    "class_x": re.compile(
        r"\b(?:x(?:th)?|10 ?th|tenth|(?:class|std\.?|grade|standard)[ -]{0,2}10|s\.?s\.?l?\.?c"
        r"|aisse"
        r"|icse|matric(?:ulation)?|(?<!higher )(?<!senior )(?<!sr )(?<!sr\. )secondary)\b(?!-)",
        re.I,
    ),
    "cgpa": re.compile(
        r"\b(?:graduation|degree|ug|college|engineering|b\.? ?tech|b\.e|bachelor\w*|semesters?"
        r"|current (?:course|program\w*))\b",
        re.I,
    ),
}
_EVERY_STAGE = re.compile(
    r"\b(?:throughout|through out|all (?:the )?academics|(?:at|in) (?:all|each|every) (?:level"
    r"|stage)"
    r"|across (?:all )?academics)",
    re.I,
)
_GRADE = r"(?:c?gpa|cpi|aggregate|grade point average|pointer)\b"
_GRADE_BEFORE = re.compile(rf"\b{_GRADE}[^\d.%]{{0,30}}$", re.I)
_GRADE_AFTER = re.compile(rf"(?:\.0)?(?: (?:or|and|&) \w+)?(?: \w+)? ?{_GRADE}", re.I)
_MARK = re.compile(
    r"(?<![\w.+])(?<!class )(?<!std )(\d{1,2}(?:\.\d{1,3})?)(?!\d|\.\d| ?th\b|\+ ?2)\+?"
    r"(?: ?(%|percent\b)|(?: ?/ ?| out of | on an? )(4|5|10|100)(?:\.0+)?\b)?",
    re.I,
)
_OF_MARKS = re.compile(
    r"\b(?:marks|percentage|academics?|cut[ -]?off|criteria|scored?|secured)\b"
    r"|\b(?:with|min\.?|minimum(?: of)?) [\d.]+ ?%(?: (?:and|or|&) above|\W*$)",
    re.I,
)
_OF_SOMETHING_ELSE = re.compile(
    r" (?:attendance|remote|travel|of (?:the|your) time|bonus|hike)", re.I
)
_LABEL = re.compile(r"[\w /]{1,15}: ?\d")
_EITHER = re.compile(r"[^\d,;]{0,20}(?:\bor\b|/|\()[^\d,;]{0,20}", re.I)
_FOR_SOME = re.compile(r"(?: c?gpa)? (?:for |\()[^\d]{2,50}", re.I)

_BACKLOG = re.compile(
    r"\b(?:back[ -]?logs?|arrears?|atkts?|kts?|supplementar(?:y|ies)|re-?appears?"
    r"|(?:(?<=active )|(?<=no ))backs?(?![ -]?end)|back papers?"
    r"|(?:uncleared|pending) (?:papers|subjects))\b",
    re.I,
)
_OF_A_PRODUCT = re.compile(
    r"\b(?:product|sprint|groom|priorit|ticket|feature|bug|salary|jira)", re.I
)
_NUMBERS = {"nil": 0, "none": 0, "no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4}
_COUNT = rf"(\d{{1,2}}|{'|'.join(_NUMBERS)})"
_SORT = (
    r"(?:active|live|standing|current|pending|ongoing|open|dead|cleared|history of|or|and|any|of)"
)
_COUNT_BEFORE = re.compile(rf"(?<![\d.])\b{_COUNT}(?: ?/?{_SORT})* $", re.I)
_COUNT_AFTER = re.compile(
    rf"(?: \(?\w+(?: \w+)?\)?)? ?[:=|–(-]+ ?\s?(?:max\w*\.? |up ?to )?{_COUNT}\b(?! ?%)", re.I
)
_HISTORY = re.compile(r"\b(?:history|dead|past|n?ever|cleared)\b", re.I)
_HISTORY_IS_FINE = re.compile(
    r"\b(?:history|dead|past|cleared)\b[^;,.]*\b(?<!not )(?<!not be )"
    r"(?:allowed|acceptable|fine|ok|eligible|(?:can|may)(?: also)? apply)",
    re.I,
)
_A_YES = re.compile(r"\byes,", re.I)
_EITHER_TENSE = re.compile(
    r"past (?:or|and) present|(?:present|active|live) (?:or|and) (?:past|cleared|dead)", re.I
)
_SINCE_CLEARED = re.compile(r"[ ,(]+(?:all |both |since |now )?cleared", re.I)
_ALLOWED = re.compile(r"\b(?:allowed|can|may|eligible|permitted|accepted|fine|no bar)\b", re.I)
_NO_BAR = r"no (?:bar|restriction|criteri|limit)|not? (?:an? )?(?:problem|issue)|n.t matter"
ANY_NUMBER = 99


@dataclass(frozen=True)
class Mark:
    value: float
    scale: float
    start: int = 0
    end: int = 0


@dataclass(frozen=True)
class Backlogs:
    count: int
    # It speaks of those that were cleared too.
    with_history: bool
    start: int
    end: int


def usual_scale(mark: float) -> float:
    return 4 if mark <= 4 else 10 if mark <= 10 else 100


def school_stage(text: str) -> Stage | None:
    """Which school examination an entry on a resume is."""
    school: tuple[Stage, ...] = ("class_xii", "class_x")
    return next((stage for stage in school if _STAGES[stage].search(text)), None)


def cutoffs_in(sentence: str) -> dict[Stage, list[Mark]]:
    """The least mark for each stage. A second is on another scale, or for other students."""
    stages = sorted(
        (x.start(), stage) for stage in _STAGES for x in _STAGES[stage].finditer(sentence)
    )
    marks = _marks(sentence, names_a_stage=bool(stages))
    groups = runs_of(marks, lambda group, mark: _are_one_cutoff(sentence, group[-1], mark))
    if not groups:
        return {}
    # "X: 70%, XII: 65%" names each stage before its mark, and "70% in X, 65% in XII" after.
    school = [at for at, stage in stages if stage != "cgpa"]
    leads = bool(school and (school[0] < groups[0][0].start or _LABEL.match(sentence, school[0])))
    found: dict[Stage, list[Mark]] = {}
    for at, stage in stages if school else ():
        own = [g for g in groups if (g[0].start > at) == leads]
        # A mark belongs to a stage only within one clause: "B.Tech; 60% in X" asks nothing of it.
        nearest = (own[0] if leads else own[-1]) if own else None
        if nearest and ";" not in sentence[min(at, nearest[0].start) : max(at, nearest[0].start)]:
            found.setdefault(stage, nearest)
    spare = [group for group in groups if group not in found.values()]
    graded = [group for group in groups if group[0].scale != 100]
    if spare or (len(groups) > 1 and graded):
        found.setdefault("cgpa", (spare or graded)[0])
    if _EVERY_STAGE.search(sentence) and (
        percents := [g for g in groups if g not in graded or g[1:]]
    ):
        found = dict.fromkeys(_STAGES, percents[0]) | found
    return found


def _are_one_cutoff(sentence: str, first: Mark, second: Mark) -> bool:
    between = sentence[first.end : second.start]
    link = _FOR_SOME if first.scale == second.scale else _EITHER
    return bool(link.fullmatch(between)) and not any(x.search(between) for x in _STAGES.values())


def _marks(sentence: str, *, names_a_stage: bool) -> Iterator[Mark]:
    of_marks = names_a_stage or _OF_MARKS.search(sentence) or _EVERY_STAGE.search(sentence)
    is_graded = re.search(rf"\b{_GRADE}", sentence, re.I)
    for found in _MARK.finditer(sentence):
        value = float(found[1])
        labelled = _GRADE_BEFORE.search(sentence, max(0, found.start() - 45), found.start()) or (
            _GRADE_AFTER.match(sentence, found.end())
        )
        is_for_some = is_graded and 5 <= value <= 10 and sentence.startswith(" for ", found.end())
        counts_backlogs = _BACKLOG.search(sentence, found.end(), found.end() + 18) and value < 4
        if _OF_SOMETHING_ELSE.match(sentence, found.end()) or (counts_backlogs and not found[2]):
            continue
        if found[2] and value >= 33 and (of_marks or is_graded):
            yield Mark(value, 100, *found.span())
        elif (labelled or is_for_some) and not found[2] and value >= 2:
            yield Mark(value, float(found[3] or usual_scale(value)), *found.span())


def backlogs_in(sentence: str) -> Backlogs | None:
    """How many a posting allows, or a resume owns to."""
    words = list(_BACKLOG.finditer(sentence))
    if not words or _OF_A_PRODUCT.search(sentence):
        return None
    # "A history of arrears is fine, but no standing arrears" turns on the second.
    fine = _HISTORY_IS_FINE.search(sentence)
    word = next((x for x in words if not fine or x.start() not in range(*fine.span())), words[0])
    before = re.split(r"[;,]", sentence[max(0, word.start() - 70) : word.start()])[-1]
    after = re.split(r"[;,]", sentence[word.end() : word.end() + 70])[0]
    history = bool(_HISTORY.search(before + after) or _EITHER_TENSE.search(sentence)) and not fine
    stated = _COUNT_AFTER.match(_A_YES.sub("", sentence[word.end() :], 1)) or _COUNT_BEFORE.search(
        before
    )
    if re.search(_NO_BAR, before + after, re.I):
        count = ANY_NUMBER
    elif stated:
        count = int(_NUMBERS.get(stated[1].lower(), stated[1]))
        history = history or bool(_SINCE_CLEARED.match(sentence, word.end()))
    elif has_negation(before + after) or re.search(r"\b(?:clear|ineligible)", before + after, re.I):
        count, history = 0, history and not re.search(r"\bclear", before + after, re.I)
    elif _ALLOWED.search(after):
        count = ANY_NUMBER
    else:
        return None
    return Backlogs(count, history, *word.span())
