"""Holds a posting's conditions against a resume. What the resume cannot show is unknown."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from stepwell.skills.catalogue import catalogue
from stepwell.skills.conditions import usual_scale
from stepwell.skills.degrees import IN_ORDER, IN_WORDS, levels_in
from stepwell.skills.mentions import find_mentions
from stepwell.skills.report import EligibilityCheck, Status
from stepwell.skills.requirement import Condition, Topic
from stepwell.skills.resume_claims import entries, read_claims, texts
from stepwell.text.wording import in_prose
from stepwell.text.words import key_of

Resume = Mapping[str, Any]
_Verdict = tuple[Status, str]

_SCORE = re.compile(r"(\d{1,3}(?:\.\d+)?) ?(?:(%)|(?:/|out of) ?(\d{1,3}))?")
_SCHOOL = re.compile(r"class|\b(?:x|xii|10th|12th|[hs]sc|cbse|icse)\b|secondary|high school", re.I)
_ENGINEERING = re.compile(r"\b[bm] ?(?:tech|e|eng)\b|of technology")
_RENAMED_CITIES = {
    "bangalore": "bengaluru", "bombay": "mumbai", "madras": "chennai", "calcutta": "kolkata",
    "gurgaon": "gurugram", "nyc": "new york", "sf": "san francisco",
}  # fmt: skip


def check_eligibility(conditions: Sequence[Condition], resume: Resume) -> list[EligibilityCheck]:
    stated = {condition.topic: condition for condition in conditions}
    checks = []
    for topic, judge in _JUDGES.items():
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
        elif topic != "language":
            checks.append(
                EligibilityCheck(topic=topic, status="not_stated", explanation="Not stated.")
            )
    return checks


def _studies(resume: Resume) -> list[Resume]:
    """Education after school, the latest first."""
    studies = [
        entry
        for entry in entries(resume, "education")
        if not _SCHOOL.search(" ".join(texts(entry, "studyType")))
    ]
    return sorted(studies, key=lambda entry: _year(entry) or 9999, reverse=True)


def _year(entry: Resume) -> int | None:
    year = re.match(r"\d{4}", str(entry.get("endDate")))
    return int(year[0]) if year else None


def _degree(asked: Condition, resume: Resume) -> _Verdict:
    names = [text for entry in _studies(resume) for text in texts(entry, "studyType", "area")]
    levels = {level for name in names for level in levels_in(name)}
    if not levels:
        return "unknown", "No degree was found on your resume."
    highest = max(levels, key=IN_ORDER.index)
    if asked.levels and IN_ORDER.index(highest) < IN_ORDER.index(asked.levels[0]):
        wanted = in_prose([IN_WORDS[level] for level in asked.levels], "or")
        return "unmet", f"It asks for a {wanted} degree; your resume shows a {IN_WORDS[highest]}."
    if not asked.subjects:
        return "met", f"Your resume shows a {IN_WORDS[highest]} degree."
    studied = [
        skill.name
        for name in names
        for skill in [catalogue().find(name)]
        + [catalogue()[m.skill] for m in find_mentions(name, job_titles=True)]
        if skill
    ]
    written = key_of(" ".join(names))
    if _ENGINEERING.search(written):
        written += " engineering"
    if shared := [s for s in asked.subjects if s in studied or f" {key_of(s)} " in f" {written} "]:
        return "met", f"Your resume shows a {IN_WORDS[highest]} degree in {shared[0]}."
    fields = {skill.field for skill in map(catalogue().find, asked.subjects) if skill}
    related = [subject for subject in studied if catalogue()[subject].field in fields]
    if asked.flexible and related:
        return "met", f"It accepts related subjects, and yours is {related[0]}."
    wanted = in_prose(asked.subjects, "or")
    return "unknown", f"It names {wanted}. Check whether your subject counts."


def _graduation_year(asked: Condition, resume: Resume) -> _Verdict:
    year = next(map(_year, _studies(resume)), None)
    if year is None:
        return "unknown", "No graduation year was found on your resume."
    first, last = asked.earliest_year, asked.latest_year
    if (first or year) <= year <= (last or year):
        return "met", f"Your resume says {year}."
    if first and last:
        wanted = f"in {first}" if first == last else f"from {first} to {last}"
    else:
        wanted = f"in {first} or later" if first else f"by {last}"
    return "unmet", f"It asks for graduation {wanted}; your resume says {year}."


def _cgpa(asked: Condition, resume: Resume) -> _Verdict:
    written = (_SCORE.search(str(entry.get("score"))) for entry in _studies(resume))
    score = next(filter(None, written), None)
    if score is None or asked.minimum is None:
        return "unknown", "No CGPA or percentage was found on your resume."
    mark = float(score[1])
    scale = 100 if score[2] else float(score[3] or usual_scale(mark))
    both = (
        f"It asks for {asked.minimum:g} out of {asked.scale:g}; you have {mark:g} out of {scale:g}."
    )
    if scale != asked.scale:
        return "unknown", f"{both} Convert yours by your university's rule."
    return "met" if mark >= asked.minimum else "unmet", both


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
        return "unknown", "Remote work is mentioned. Check that it is open to where you live."
    return "unknown", "Check that you can work there, or move."


def _work_permit(asked: Condition, resume: Resume) -> _Verdict:
    if asked.sponsors:
        return "unknown", "The employer mentions help with visas. Check that it covers you."
    refusal = "The employer does not sponsor visas. " if asked.sponsors is False else ""
    return "unknown", f"{refusal}A resume cannot show this, so check it yourself."


def _language(asked: Condition, resume: Resume) -> _Verdict:
    claimed = read_claims(resume).by_skill
    missing = [language for language in asked.languages if language not in claimed]
    if not missing or (asked.flexible and len(missing) < len(asked.languages)):
        known = [language for language in asked.languages if language in claimed]
        return "met", f"Your resume lists {in_prose(known)}."
    return "unknown", f"Your resume does not list {in_prose(missing, 'or')}."


_JUDGES: dict[Topic, Callable[[Condition, Resume], _Verdict]] = {
    "degree": _degree,
    "graduation_year": _graduation_year,
    "cgpa": _cgpa,
    "location": _location,
    "work_permit": _work_permit,
    "language": _language,
}
