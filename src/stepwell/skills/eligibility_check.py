"""Holds a posting's conditions against a resume. What the resume cannot show is unknown."""

import re
from calendar import month_name
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any

from stepwell import limits
from stepwell.skills._branches import FAMILY_OF, branches_in
from stepwell.skills._cutoffs import ANY_NUMBER, Backlogs, backlogs_in
from stepwell.skills._enrolment import judge_enrolment
from stepwell.skills._experience import judge_experience
from stepwell.skills._record import Study, academic_record
from stepwell.skills._spans import entries, texts
from stepwell.skills.catalogue import catalogue
from stepwell.skills.degrees import IN_ORDER, IN_WORDS
from stepwell.skills.mentions import find_mentions
from stepwell.skills.report import EligibilityCheck, Status
from stepwell.skills.requirement import Condition, Topic
from stepwell.skills.resume_claims import Claims, read_claims
from stepwell.text._sentences import split_sentences
from stepwell.text._wording import counted, in_prose
from stepwell.text._words import has_phrase, key_of

Resume = Mapping[str, Any]
_Verdict = tuple[Status, str]

_ENGINEERING = re.compile(r"\b[bm] ?(?:tech|e|engg?)\b|of technology")
_SHOWN_ONLY_IF_STATED = ("class_x", "class_xii", "backlogs", "language", "enrolment", "experience")
_SCHOOL_STAGES = {"class_x": "Class X", "class_xii": "Class XII"}
_RENAMED_CITIES = {
    "bangalore": "bengaluru", "bombay": "mumbai", "madras": "chennai", "calcutta": "kolkata",
    "gurgaon": "gurugram", "nyc": "new york", "sf": "san francisco",
}  # fmt: skip


def check_eligibility(
    conditions: Sequence[Condition],
    resume: Resume,
    claims: Claims | None = None,
    today: date | None = None,
) -> list[EligibilityCheck]:
    """Without `today`, the year of study is unknown."""
    stated = {condition.topic: condition for condition in conditions}
    checks = []
    judges = dict(_JUDGES)
    judges["language"] = partial(_language, claims=claims)
    judges["enrolment"] = partial(_enrolment, today=today)
    for topic, judge in judges.items():
        if condition := stated.get(topic):
            status, explanation = judge(condition, resume)
            checks.append(
                EligibilityCheck(
                    topic=topic,
                    status=status,
                    importance=condition.importance,
                    quote=condition.quote,
                    explanation=explanation,
                )
            )
        elif topic not in _SHOWN_ONLY_IF_STATED:
            checks.append(
                EligibilityCheck(topic=topic, status="not_stated", explanation="Not stated.")
            )
    return checks


def higher_studies(resume: Resume) -> list[Study]:
    """Education after school, the latest first. A course or a diploma yields to a degree."""
    studies = [study for study in academic_record(resume) if not study.stage]
    return [study for study in studies if study.level] or studies


def _degree(asked: Condition, resume: Resume) -> _Verdict:
    studies = higher_studies(resume)
    names = [name for study in studies for name in study.names]
    levels = {study.level for study in studies if study.level}
    if not levels:
        return "unknown", "No degree was found on your resume."
    highest = max(levels, key=IN_ORDER.index)
    if asked.levels and IN_ORDER.index(highest) < IN_ORDER.index(asked.levels[0]):
        wanted = in_prose([IN_WORDS[level] for level in asked.levels], "or")
        return "unmet", f"It asks for a {wanted} degree; your resume shows a {IN_WORDS[highest]}."
    branches = branches_in(" ".join(names))
    if barred := [name for name in branches[:1] if name in asked.barred]:
        return "unmet", f"It is not open to {barred[0]} students."
    if not asked.subjects:
        return "met", f"Your resume shows a {IN_WORDS[highest]} degree."
    studied = [
        skill.name
        for name in names
        for skill in [catalogue().find(name)]
        + [
            catalogue()[m.skill]
            for m in find_mentions(name[: limits.SHORT_TEXT_CHARS], job_titles=True)
        ]
        if skill
    ] + branches
    written = key_of(" ".join(names))
    if _ENGINEERING.search(written):
        written += " engineering"
    if shared := [s for s in asked.subjects if s in studied or has_phrase(written, s)]:
        return "met", f"Your resume shows a {IN_WORDS[highest]} degree in {shared[0]}."
    fields = {skill.field for skill in map(catalogue().find, asked.subjects) if skill}
    families = {FAMILY_OF.get(subject) for subject in asked.subjects}
    allied = [name for name in branches if FAMILY_OF[name] in families]
    related = allied or [s.name for s in map(catalogue().find, studied) if s and s.field in fields]
    if asked.flexible and related:
        return "met", f"It accepts related subjects, and yours is {related[0]}."
    wanted = in_prose(asked.subjects, "or")
    if asked.exclusive and branches and not allied and not asked.flexible:
        return "unmet", f"It is open only to {wanted}; your resume shows {branches[0]}."
    return "unknown", f"It names {wanted}. Check whether your subject counts."


def _graduation_year(asked: Condition, resume: Resume) -> _Verdict:
    study = next(iter(higher_studies(resume)), None)
    if study is None or (year := study.year) is None:
        return "unknown", "No graduation year was found on your resume."
    first, last, month = asked.earliest_year, asked.latest_year, asked.earliest_month
    if year == first and month and not (study.ends and study.ends.month >= month):
        opens = f"It asks for graduation in {month_name[month]} {first} or later"
        return "unknown", f"{opens}; your resume says {year}. Check the month."
    if (first or year) <= year <= (last or year):
        return "met", f"Your resume says {year}."
    if first and last:
        wanted = f"in {first}" if first == last else f"from {first} to {last}"
    else:
        wanted = f"in {first} or later" if first else f"by {last}"
    return "unmet", f"It asks for graduation {wanted}; your resume says {year}."


def _enrolment(asked: Condition, resume: Resume, today: date | None = None) -> _Verdict:
    return judge_enrolment(asked, higher_studies(resume), today)


def _cgpa(asked: Condition, resume: Resume) -> _Verdict:
    return _marks(asked, higher_studies(resume), "No CGPA or percentage was found on your resume.")


def _school_marks(asked: Condition, resume: Resume) -> _Verdict:
    stage = _SCHOOL_STAGES[asked.topic]
    own = [study for study in academic_record(resume) if study.stage == asked.topic]
    return _marks(asked, own, f"Your resume gives no {stage} marks.", f" in {stage}")


def _marks(asked: Condition, studies: list[Study], if_none: str, where: str = "") -> _Verdict:
    held = next((study.mark for study in studies if study.mark), None)
    if held is None or asked.minimum is None or asked.scale is None:
        return "unknown", if_none
    mark, scale = held.value, held.scale
    minimum, out_of = asked.minimum, asked.scale
    if scale == out_of == asked.other_scale and asked.other_minimum is not None:
        low, minimum = sorted([minimum, asked.other_minimum])
        if low <= mark < minimum:
            return (
                "unknown",
                f"You have {mark_in_words(mark, scale)}. Check which cut-off is yours.",
            )
        minimum = low if mark < low else minimum
    elif scale == asked.other_scale and asked.other_minimum is not None:
        minimum, out_of = asked.other_minimum, scale
    asks = f"{'a CGPA of ' * (out_of != 100)}{mark_in_words(minimum, out_of)}{where}"
    both = f"It asks for {asks}; you have {mark_in_words(mark, scale)}."
    if scale != out_of:
        rule = "board" if where else "university"
        return "unknown", f"{both} Convert yours by your {rule}'s rule."
    return "met" if mark >= minimum else "unmet", both


def mark_in_words(mark: float, scale: float) -> str:
    return f"{mark:g}%" if scale == 100 else f"{mark:g} out of {scale:g}"


def backlogs_stated(resume: Resume) -> tuple[list[Backlogs], bool]:
    """Each statement of them, and whether the resume says that any were cleared."""
    lines = [
        text
        for part in ("education", "sections", "basics")
        for entry in entries(resume, part)
        for text in texts(entry, "score", "area", "highlights", "lines", "summary", "label")
    ]
    stated = [said for line in lines for said in map(backlogs_in, split_sentences(line)) if said]
    counts = [said for said in stated if said.count != ANY_NUMBER]
    return counts, any("cleared" in line.lower() for line in lines)


def _backlogs(asked: Condition, resume: Resume) -> _Verdict:
    most = asked.most_backlogs or 0
    if most == ANY_NUMBER:
        return "met", "It takes students who have backlogs."
    rule = f"It allows at most {counted(most, 'backlog')}" if most else "It allows no backlogs"
    rule += ", cleared ones included" * asked.counts_cleared
    stated, says_cleared = backlogs_stated(resume)
    if not stated:
        return "unknown", f"{rule}, and your resume does not say."
    counting = [said for said in stated if asked.counts_cleared or not said.with_history]
    if not counting and not says_cleared and stated[0].count:
        return "unknown", f"{rule}, and your resume does not say whether yours are cleared."
    count = max((said.count for said in counting), default=0)
    if count <= most and asked.counts_cleared and not any(said.with_history for said in stated):
        return "unknown", f"{rule}, and your resume does not speak of those."
    return "met" if count <= most else "unmet", f"{rule}; your resume shows {count or 'none'}."


def _place_words(text: str) -> str:
    return f" {' '.join(_RENAMED_CITIES.get(word, word) for word in key_of(text).split())} "


def _location(asked: Condition, resume: Resume) -> _Verdict:
    if not asked.places:
        if asked.remote:
            return "met", "The role is remote."
        return "unknown", "Check that you can work there."
    homes = [
        text
        for basics in entries(resume, "basics")
        for location in entries(basics, "location")
        for text in texts(location, "city", "address")
    ]
    for home in homes:
        city = _place_words(home.split(",")[0])
        if city.strip() and any(city in _place_words(place) for place in asked.places):
            return "met", f"Your resume places you in {home}."
    if asked.remote:
        places = in_prose(asked.places, "and")
        return (
            "unknown",
            f"It allows remote work, and names {places}. Check that you can work from there.",
        )
    return "unknown", "Check that you can work there, or move."


def _work_permit(asked: Condition, resume: Resume) -> _Verdict:
    if asked.sponsors:
        return "unknown", "The employer mentions help with visas. Check that it covers you."
    refusal = "The employer does not sponsor visas. " if asked.sponsors is False else ""
    return "unknown", f"{refusal}A resume cannot show this, so check it yourself."


def _language(asked: Condition, resume: Resume, claims: Claims | None = None) -> _Verdict:
    claimed = (claims or read_claims(resume)).by_skill
    missing = [language for language in asked.languages if language not in claimed]
    if not missing or (asked.flexible and len(missing) < len(asked.languages)):
        known = [language for language in asked.languages if language in claimed]
        return "met", f"Your resume lists {in_prose(known)}."
    return "unknown", f"Your resume does not list {in_prose(missing, 'or')}."


_JUDGES: dict[Topic, Callable[[Condition, Resume], _Verdict]] = {
    "degree": _degree,
    "graduation_year": _graduation_year,
    "enrolment": _enrolment,
    "cgpa": _cgpa,
    "class_x": _school_marks,
    "class_xii": _school_marks,
    "backlogs": _backlogs,
    "experience": judge_experience,
    "location": _location,
    "work_permit": _work_permit,
    "language": _language,
}
