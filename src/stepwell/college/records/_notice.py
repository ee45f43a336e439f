"""A drive's rules, as its posting states them. Staff confirm them before they rely on them."""

import re
from datetime import date

from pydantic import BaseModel, Field

from stepwell.college.records._record import MARKS
from stepwell.college.records._rules import Cutoff, DriveRules, OfferPolicy
from stepwell.college.records._statements import conditions_in, statements_in
from stepwell.skills._branches import FAMILY_OF
from stepwell.skills._cutoffs import ANY_NUMBER
from stepwell.skills._particulars import date_after
from stepwell.skills._rounds import field_of, rounds_named
from stepwell.skills.posting import Posting, read_posting
from stepwell.skills.requirement import Condition

_AMOUNT = r"(?<![\d.,])(\d{1,2}(?:\.\d{1,2})?)"
_LAKHS = re.compile(rf"(?:{_AMOUNT} ?(?:-|–|to) ?)?{_AMOUNT} ?(?:lpa|l\b|(?:lakh|lac)s?)", re.I)
_RUPEES = re.compile(r"(?<![\d,])(\d{1,2},\d\d,\d{3}|\d{3},?\d{3})(?![\d,]| ?(?:/ ?|per )mo)")
_OF_PAY = re.compile(
    r"lpa|ctc|package|salary|compensation|annum|annual|(?:a|per) year|p\.a|paid|cost to", re.I
)
_NOT_THE_PAY = re.compile(r"\b(?:bond|penalty|deposit|already|holding|insurance|bonus)\b", re.I)
_PLACED = (
    r"(?:already (?:been )?(?:placed|selected)|(?<!un)(?<!not )(?<!yet )placed (?:stud|candid)\w+"
    r"|(?:hold(?:s|ing)?|ha(?:ve|ving|s)|with|accepted|received) (?:an?y? )?(?:\w+ )?offers?)"
)
_BARS_THE_PLACED = re.compile(
    rf"{_PLACED}[^.;]{{0,50}}(?:\b(?:not|cannot|ineligible|barred|blocked|excluded)\b|n.t\b)"
    rf"|\b(?:not|no)\b[^.;]{{0,25}}{_PLACED}|\b(?:leave out|exclud|except)[^.;]*{_PLACED}"
    r"|\b(?:un|non[ -]?|not[ -](?:yet[ -])?|yet to be )placed\b|one student,? one (?:job|offer)",
    re.I,
)
_BOTH_MAY = re.compile(r"\bplaced (?:and|or|&|/) un|\bunplaced (?:and|or|&|/) placed", re.I)

_THE_DAY = re.compile(
    r"\bdate of (?:the )?(?:\w+ )?drive|\bdrive (?:date|(?:is |will be )?(?:held )?on)\b", re.I
)
_HELD_BY = re.compile(r"(?i:drive (?:by|of)|m/s\.?) ((?:[A-Z][\w&]* ?){1,4})")
_LIKE_A_RULE = re.compile(
    r"c?gpa|\bcpi\b|backlog|arrear|\d ?%|\b1[02]th\b|female|women|\bage\b|\bgaps?\b", re.I
)


class Notice(BaseModel):
    posting: Posting
    rules: DriveRules
    quotes: dict[str, str] = Field(description="The line that each rule was read from.")
    unchecked: list[str] = Field(description="Conditions that are left to staff.")
    lakhs: float | None
    day: date | None
    field: str
    rounds: list[str]


def read_notice(text: str, title: str | None, company: str | None, today: date) -> Notice:
    posting = read_posting(text, title=title, company=company, today=today)
    if not posting.company and (held_by := _HELD_BY.search(text)):
        posting.company = held_by[1].strip().removesuffix(" Pvt")
    rules, quotes, unchecked = DriveRules(), dict[str, str](), []
    lines = statements_in(text)
    stated = {asked.topic: asked for asked in reversed(list(conditions_in(lines)))}
    for asked in posting.eligibility:
        # It reads no further than a label's own line, and takes fewer lines for branches.
        if (asked.quote.endswith(":") or asked.topic == "degree") and asked.topic in stated:
            stated[asked.topic].barred = asked.barred
        else:
            stated[asked.topic] = asked
    for asked in stated.values():
        is_taken = asked.importance == "required" and _take(rules, asked)
        if is_taken:
            quotes[asked.topic] = asked.quote
        if (not is_taken and asked.topic != "location") or _says_more(asked):
            unchecked.append(asked.quote)
    barring = (x for x in lines if _BARS_THE_PLACED.search(x) and not _BOTH_MAY.search(x))
    if line := next(barring, None):
        rules.offers, quotes["offers"] = OfferPolicy(most_offers=1), line
    read = " ".join(quotes.values())
    unchecked += [x for x in lines if _LIKE_A_RULE.search(x) and x.strip(" -•*|.") not in read]
    return Notice(
        posting=posting,
        rules=rules,
        quotes=quotes,
        unchecked=list(dict.fromkeys(unchecked)),
        lakhs=_lakhs(lines),
        day=date_after(_THE_DAY, lines, today),
        field=field_of(posting, None),
        rounds=list(rounds_named(text)),
    )


def _take(rules: DriveRules, asked: Condition) -> bool:
    if asked.topic == "degree":
        named = [subject for subject in asked.subjects if subject in FAMILY_OF]
        families = {FAMILY_OF[name] for name in named if asked.flexible}
        allied = [name for name, family in FAMILY_OF.items() if family in families]
        rules.branches = [x for x in dict.fromkeys(named + allied) if x not in asked.barred]
        rules.barred = asked.barred
    elif asked.topic == "graduation_year":
        rules.earliest_year, rules.latest_year = asked.earliest_year, asked.latest_year
    elif asked.topic == "backlogs":
        rules.most_backlogs = None if asked.most_backlogs == ANY_NUMBER else asked.most_backlogs
        rules.counts_cleared = asked.counts_cleared
    elif asked.topic in MARKS:
        setattr(rules, asked.topic, _cutoff(asked))
    else:
        return False
    return True


def _cutoff(asked: Condition) -> Cutoff:
    """Of two on one scale, the lower: the other is for some students, and staff are told."""
    both = (asked.minimum, asked.scale), (asked.other_minimum, asked.other_scale)
    marks = sorted((least, scale) for least, scale in both if least and scale and least <= scale)
    points, out_of = next((mark for mark in marks if mark[1] != 100), (None, 10))
    percent = next((least for least, scale in marks if scale == 100), None)
    return Cutoff(points=points, out_of=out_of, percent=percent)


def _says_more(asked: Condition) -> bool:
    """More than the rule that was made of it can hold."""
    is_for_some = asked.other_scale is not None and asked.other_scale == asked.scale
    return is_for_some or bool(asked.levels and "bachelor" not in asked.levels)


def _lakhs(lines: list[str]) -> float | None:
    """Only if the posting gives one figure, and not a range."""
    figures: set[float] = set()
    for line in (line for line in lines if _OF_PAY.search(line) and not _NOT_THE_PAY.search(line)):
        figures.update(float(x) for found in _LAKHS.findall(line) for x in found if x)
        figures.update(int(x.replace(",", "")) / 100_000 for x in _RUPEES.findall(line))
    return figures.pop() or None if len(figures) == 1 else None
