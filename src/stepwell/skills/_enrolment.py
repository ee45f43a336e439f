"""Whether a posting is only for students, or for some of their years, and which year this is."""

import re
from datetime import date

from stepwell.skills._record import Study
from stepwell.skills.report import Status
from stepwell.skills.requirement import Condition
from stepwell.text._wording import in_prose

# A negative year counts back from graduation.
_YEAR_NAMES = {
    1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", -2: "pre-final", -1: "final",
}  # fmt: skip
_YEAR_WORDS = {name: year for year, name in _YEAR_NAMES.items()} | {
    "1st": 1, "2nd": 2, "3rd": 3, "4th": 4, "5th": 5,
    "prefinal": -2, "pre final": -2, "penultimate": -2, "last": -1,
}  # fmt: skip
_YEAR_WORD = re.compile(rf"\b(?:{'|'.join(_YEAR_WORDS)})\b", re.I)
_YEARS = re.compile(
    rf"(?:{_YEAR_WORD.pattern}(?:[ -]year)?(?:,? (?:or|and|&) |, | ?/ ?)){{0,4}}"
    rf"{_YEAR_WORD.pattern}[ -]years?\b",
    re.I,
)
_OF_STUDY = re.compile(
    r"\b(?:students?|stud(?:y|ies|ying)|enroll?ed|pursuing|degree|undergrad\w*|eligib\w+|college"
    r"|[bm]\.? ?tech|batch|(?:pre-? ?)final)\b",
    re.I,
)
_A_TIME_GONE_BY = re.compile(r"(?<!your )(?<!their )(?<!the )\blast year\b(?! students)", re.I)
_OF_A_PROJECT = re.compile(r" (?:projects?|thesis|marks|results?|exams?)\b", re.I)
# "Second-year master's" counts from another start than a bachelor's second year.
_OF_A_LATER_DEGREE = re.compile(
    r" (?:of (?:an? |your |their )?)?(?:master|graduate|post-?grad|ph\.?d|mba|m\.? ?tech)", re.I
)
_OR_LATER = re.compile(r"(?: students)? (?:(?:or|and) (?:above|later|higher)|onwards?)", re.I)
# These speak of the internship's own dates, which a resume cannot settle.
_AT_THE_TIME = re.compile(
    r"\brising (?:sophomore|junior|senior)|\breturn(?:ing)? to (?:school|college|university|campus"
    r"|(?:your|their) (?:studies|degree|program))",
    re.I,
)
_IS_A_STUDENT = re.compile(
    r"\b(?:current(?:ly)? (?:an? )?(?:\w+ )?student|enroll?(?:ed|ment) (?:in|at|as)"
    r"|(?:must|should) be an? (?:\w+ )?student|only (?:for |to )?students)",
    re.I,
)
_GRADUATES_TOO = re.compile(
    r"\b(?:recent(?:ly)?|new|fresh) (?:\w+ )?(?:grad|complet)|fresher", re.I
)
_SHUTS_OUT = re.compile(r"\b(?:not|cannot|ineligible|except)\b|n['’]t", re.I)
_DAYS_IN_A_YEAR = 365.25


def enrolment_asked(sentence: str, *, names_a_degree: bool) -> tuple[int, dict[str, object]] | None:
    """Where the sentence states an `enrolment` condition, and its values."""
    values: dict[str, object] = {"flexible": bool(_GRADUATES_TOO.search(sentence))}
    if found := _AT_THE_TIME.search(sentence):
        return found.start(), {"unsettled": True}
    if (found := _years_named(sentence)) is not None:
        years = [_YEAR_WORDS[word.lower()] for word in _YEAR_WORD.findall(found[0])]
        if _OR_LATER.match(sentence, found.end()):
            years += [*range(years[-1] + 1, 6 if years[-1] > 0 else 0)]
        if _SHUTS_OUT.search(sentence) or _OF_A_LATER_DEGREE.match(sentence, found.end()):
            return found.start(), {"unsettled": True}
        return found.start(), values | {"years_of_study": years}
    # "Enrolled in a B.Tech" has its row under the degree.
    found = (
        None if names_a_degree or _SHUTS_OUT.search(sentence) else _IS_A_STUDENT.search(sentence)
    )
    return (found.start(), values) if found else None


def _years_named(sentence: str) -> re.Match[str] | None:
    if not _OF_STUDY.search(sentence) or _A_TIME_GONE_BY.search(sentence):
        return None
    return next(
        (x for x in _YEARS.finditer(sentence) if not _OF_A_PROJECT.match(sentence, x.end())), None
    )


def judge_enrolment(
    asked: Condition, studies: list[Study], today: date | None
) -> tuple[Status, str]:
    """Never unmet: a posting may count the year at the internship's start, or a degree to come."""
    study = next(iter(studies), None)
    if study is None or study.ends is None or today is None:
        return "unknown", "No graduation date was found on your resume."
    if study.ends < today:
        ended = f"Your resume has your studies ending in {study.year}"
        is_recent = asked.flexible and (today - study.ends).days < _DAYS_IN_A_YEAR
        if is_recent:
            return "met", f"{ended}, and it takes recent graduates."
        return "unknown", f"{ended}. Check that graduates may apply."
    until = f"Your resume has you studying until {study.year}."
    if asked.unsettled:
        return "unknown", f"{until} Hold that against the posting's words."
    if not asked.years_of_study:
        return "met", until
    years = [-1 - int((study.ends - today).days / _DAYS_IN_A_YEAR)]
    if study.starts and study.starts <= today:
        years.append(1 + int((today - study.starts).days / _DAYS_IN_A_YEAR))
    if shared := [year for year in years if year in asked.years_of_study]:
        return "met", f"By your resume, you are in your {_YEAR_NAMES[shared[0]]} year."
    wanted = in_prose([_YEAR_NAMES[year] for year in asked.years_of_study], "or")
    return "unknown", f"It is for students in their {wanted} year. {until} Check that you will be."
