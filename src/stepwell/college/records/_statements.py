"""The conditions in a notice to a campus, where any line may be one.

The reader of postings is warier, as most of a job board's page is not about who may apply.
"""

import re
from collections.abc import Iterator
from functools import partial

from stepwell.skills._branches import branches_in
from stepwell.skills._cutoffs import backlogs_in, cutoffs_in
from stepwell.skills._studies import subjects_span
from stepwell.skills.conditions import years_of_passing
from stepwell.skills.requirement import Condition
from stepwell.text._sentences import quote_around, split_sentences

_CELL_EDGE = re.compile(r"\s*[|\t]\s*| {3,}")
_A_PAIR = re.compile(r"^([A-Z][^,:.]{2,40})(?<!\d),(?=\S)")
_A_CUTOFF = re.compile(r"cut[ -]?off(?=\D{0,6}\d(?:\.\d+)? ?/ ?10\b)", re.I)
_FIRST_ATTEMPT = re.compile(r"\bclear\w*\b[^.]{0,40}\b(?:first|single) attempt", re.I)
_A_BATCH = r"batch|pass(?:ing|ed)?[ -]?(?:out|year)|graduat|grads|class of|\byop\b|🎓|complet"
_OF_A_BATCH = re.compile(_A_BATCH, re.I)
_A_DATE = re.compile(r"\d[/.-]\d\d?[/.-]\d+|20\d\d ?[-–] ?\d\d placement|\d:20\d\d")
_OF_WHO = re.compile(
    rf"{_A_BATCH}|student|eligib|\bonly\b"
    r"|\bapply|branch|stream|discipline|department|\bb\.? ?tech|\bb\.e\b"
    r"|open (?:to|for)",
    re.I,
)
_TAKES_ALL = re.compile(
    r"\b(?:all|any|every) (?:\w+ )?(?:branch|stream|discipline|department)"
    r"|\b(?:branch|stream|discipline|department)\w*\W+(?:all|any)\W*$",
    re.I,
)
_A_SLASHED_LIST = re.compile(r"\b[a-z]{2,4}(?: ?/ ?[a-z]{2,4})+\b|\b[Cc]omps\b")
_ME_AMONG_BRANCHES = re.compile(r"(?<!tech[/, ])(?<!tech, )(?<!BE[/,])\bME\b(?! ?[/,] ?M)")
_A_ROLE = re.compile(
    r"^\W*(?:\w+ )?(?:role|profile|position|post|title|designation|company)\b ?:.*"
    r"|[\w&]+(?: \w+)? (?:engineer|developer|analyst|intern|trainee)s?\b",
    re.I,
)
_ALLIED = re.compile(r"\b(?:allied|related)\b", re.I)
_SHUTS_OUT = re.compile(r"not (?:eligible|apply|allowed)|ineligible|except|exclud|other than", re.I)


def statements_in(text: str) -> list[str]:
    """Sentences, with each value of a table or a form beside its label."""
    lines = [line.strip() for line in text.splitlines() if any(map(str.isalnum, line))]
    rows = [[cell for cell in _CELL_EDGE.split(line) if cell] for line in lines]
    joined, at = [], 0
    while at < len(lines):
        cells, below = rows[at], rows[at + 1] if at + 1 < len(rows) else []
        is_heading = len(cells) == len(below) > 3 and not re.search(r"\d\.\d|%|20\d\d", lines[at])
        has_answer_below = lines[at].endswith(":") and len(below) == 1 and ":" not in below[0]
        if is_heading or (has_answer_below and len(below[0]) < 60):
            joined += [f"{a.rstrip(':')}: {b}" for a, b in zip(cells, below, strict=False)]
            at += 1
        elif len(cells) == 2 and lines[at].startswith("|"):
            joined.append(": ".join(cells))
        else:
            joined.append(_A_PAIR.sub(r"\1: ", lines[at]).replace("? ", ": "))
        at += 1
    return [quote_around(part) for line in joined for part in split_sentences(line)]


def conditions_in(lines: list[str]) -> Iterator[Condition]:
    """The likeliest of each topic comes first."""
    for line in lines:
        stated = partial(Condition, quote=line)
        for stage, (mark, *others) in cutoffs_in(_A_CUTOFF.sub("CGPA", line)).items():
            other = others[0] if others else None
            yield stated(
                topic=stage,
                minimum=mark.value,
                scale=mark.scale,
                other_minimum=other and other.value,
                other_scale=other and other.scale,
            )
        if allowed := backlogs_in(line):
            most, ever = allowed.count, allowed.with_history
            yield stated(topic="backlogs", most_backlogs=most, counts_cleared=ever)
        elif _FIRST_ATTEMPT.search(line):
            yield stated(topic="backlogs", most_backlogs=0, counts_cleared=True)
        is_of_a_batch = _OF_A_BATCH.search(line) or len(_branches_for(line)) > 1
        if is_of_a_batch and (years := years_of_passing(_A_DATE.sub("", line))):
            yield stated(topic="graduation_year", earliest_year=min(years), latest_year=max(years))
        if _TAKES_ALL.search(line):
            yield stated(topic="degree")
    for line in sorted(lines, key=lambda line: -len(_branches_for(line)))[:1]:
        if branches := _branches_for(line):
            is_flexible = bool(_ALLIED.search(line))
            yield Condition(topic="degree", quote=line, subjects=branches, flexible=is_flexible)


def _branches_for(line: str) -> list[str]:
    """Those that the line opens the drive to."""
    line = _A_SLASHED_LIST.sub(lambda found: found[0].upper(), line)
    named = branches_in(_A_ROLE.sub("", line))
    is_of_them = _OF_WHO.search(line) or subjects_span(line) or re.search(r"\b[CE][SCE]E\b", line)
    if not (named and is_of_them) or _SHUTS_OUT.search(line):
        return []
    return named + ["Mechanical engineering"] * bool(_ME_AMONG_BRANCHES.search(line))
