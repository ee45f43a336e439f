"""Whether a posting is only for students, or for some of their years, and which year this is."""

import re
from datetime import date, timedelta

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
    r"|currently in (?:school|college|university)"
    r"|(?:must|should) be an? (?:\w+ )?student|only (?:for |to )?students)",
    re.I,
)
_GRADUATES_TOO = re.compile(
    r"\b(?:recent(?:ly)?|new|fresh) (?:\w+ )?(?:grad|complet)|fresher", re.I
)
_SHUTS_OUT = re.compile(r"\b(?:not|cannot|ineligible|except)\b|n['’]t", re.I)
_IS_STRICT = re.compile(r"\b(?:only|must|mandatory|strictly)\b", re.I)
_OTHERS_TOO = re.compile(r"\b(?:grad|post-?grad|pass|alum|senior|junior|fresher|also)", re.I)
_DAYS_IN_A_YEAR = 365.25
# For a summer, a student is still spoken of by the year that has just ended.
_A_SUMMER = timedelta(days=90)


def enrolment_asked(sentence: str) -> tuple[int, dict[str, object]] | None:
    """Where the sentence states an `enrolment` condition, and its values."""
    values: dict[str, object] = {
        "flexible": bool(_GRADUATES_TOO.search(sentence)),
        "exclusive": bool(_IS_STRICT.search(sentence)) and not _OTHERS_TOO.search(sentence),
    }
    if found := _AT_THE_TIME.search(sentence):
        return found.start(), {"unsettled": True}
    if (found := _years_named(sentence)) is not None:
        years = [_YEAR_WORDS[word.lower()] for word in _YEAR_WORD.findall(found[0])]
        if _OR_LATER.match(sentence, found.end()):
            years += [*range(years[-1] + 1, 6 if years[-1] > 0 else 0)]
        has_more = _YEARS.search(sentence, found.end())
        if (
            _SHUTS_OUT.search(sentence)
            or _OF_A_LATER_DEGREE.match(sentence, found.end())
            or has_more
        ):
            return found.start(), {"unsettled": True}
        return found.start(), values | {"years_of_study": years}
    found = None if _SHUTS_OUT.search(sentence) else _IS_A_STUDENT.search(sentence)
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
    """Unmet only for one who is past it: an earlier year may be reached by the internship."""
    study = next(iter(studies), None)
    if study is None or study.ends is None or today is None:
        return "unknown", "No graduation date was found on your resume."
    if study.ends < today:
        return _judge_graduate(asked, study.ends, today)
    until = f"Your resume has you studying until {study.year}."
    if asked.unsettled:
        return "unknown", f"{until} Hold that against the posting's words."
    if not asked.years_of_study:
        return "met", until
    years = _years_on(today, study.starts, study.ends)
    if shared := [year for year in years if year in asked.years_of_study]:
        return "met", f"By your resume, you are in your {_YEAR_NAMES[shared[0]]} year."
    wanted = in_prose([_YEAR_NAMES[year] for year in asked.years_of_study], "or")
    rule = f"It is for students in their {wanted} year."
    own = next((f"your {_YEAR_NAMES[year]} year" for year in years if year in _YEAR_NAMES), None)
    facts = f"{rule} By your resume, you are in {own}." if own else f"{rule} {until}"
    earlier = _years_on(today - _A_SUMMER, study.starts, study.ends)
    is_past = all(
        any(year > each and (year > 0) == (each > 0) for year in earlier)
        for each in asked.years_of_study
    )
    if is_past and asked.exclusive:
        return "unmet", facts
    return "unknown", f"{facts} Check whether it takes you."


def _years_on(day: date, starts: date | None, ends: date) -> list[int]:
    """The year of study, counted back from the end and on from the start."""
    years = [-1 - int((ends - day).days / _DAYS_IN_A_YEAR)]
    if starts and starts <= day:
        years.append(1 + int((day - starts).days / _DAYS_IN_A_YEAR))
    return years


def _judge_graduate(asked: Condition, ended: date, today: date) -> tuple[Status, str]:
    shown = f"Your resume has your studies ending in {ended.year}"
    if asked.flexible and (today - ended).days < _DAYS_IN_A_YEAR:
        return "met", f"{shown}, and it takes recent graduates."
    # A resume that gives only the year may mean its December.
    if asked.exclusive and ended.year < today.year:
        return "unmet", f"{shown}, and it is only for students."
    return "unknown", f"{shown}. Check that graduates may apply."
