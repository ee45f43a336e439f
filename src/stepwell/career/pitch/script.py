"""A better introduction, put together from what memory holds. What it lacks is left as a blank."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from stepwell.career.pitch.checklist import PAST_VERB, Topic
from stepwell.career.pitch.delivery import count_words
from stepwell.documents.resume.model import Dated, Resume
from stepwell.llm.model import MadeBy
from stepwell.memory.events import ProjectFinished
from stepwell.memory.memory import Memory
from stepwell.memory.profile import Profile
from stepwell.skills.catalogue import catalogue
from stepwell.skills.evidence import Evidence
from stepwell.skills.mentions import find_mentions
from stepwell.text._sentences import split_sentences
from stepwell.text._wording import listed, mark_imported

_RESUME = "your resume"
_LONGEST_DEED_WORDS = 40
_MOST_SKILLS = 4
# These open a resume's line without the student being the one who did it.
_NOT_A_DEED = (
    "advanced|appointed|awarded|based|certified|distributed|elected|embedded|experienced|featured"
    "|invited|mentored by|nominated|powered|promoted|ranked|recogni[sz]ed|selected|shortlisted"
)
_DEED = re.compile(rf"(?!{_NOT_A_DEED}|\w+ by\b){PAST_VERB} ", re.IGNORECASE)
_NOT_THE_DEGREE = re.compile(
    r"\b(?:class|xii|x|1[02]th|secondary|[hs]sc|intermediate|abroad|exchange|school|certificate)\b",
    re.IGNORECASE,
)


class ScriptLine(BaseModel):
    topic: Topic | Literal["greeting"]
    text: str = Field(description="A blank is in square brackets, and nothing else is.")
    source: str | None = Field(default=None, description="Where in memory its facts came from.")

    @property
    def has_blank(self) -> bool:
        return "[" in self.text


class BetterIntroduction(BaseModel):
    lines: list[ScriptLine]
    made_by: MadeBy = "rules"
    notice: str | None = None


def write_script(memory: Memory) -> list[ScriptLine]:
    profile = memory.profile
    resume = Resume.from_json(profile.resume) if profile.resume else Resume()
    finished = [event for event, _ in memory.events(ProjectFinished, limit=10)]
    needs = profile.targets[0].posting.requirements if profile.targets else []
    wanted = {skill for need in needs for skill in need.options}
    return [
        ScriptLine(
            topic="greeting",
            text=f"Hello, I'm {fact(profile.name, 'your name')}.",
            source=_RESUME if profile.name else None,
        ),
        studies_of(resume, memory.now),
        _skills(profile, wanted),
        memory.work_out(_project, resume, finished, wanted),
        _experience(resume, memory.now),
        _strength(profile, wanted),
        _goal(profile),
    ]


def fact(text: str | None, blank: str = "") -> str:
    words = " ".join((text or "").replace("[", "(").replace("]", ")").split())
    return words or (f"[{blank}]" if blank else "")


def _is_ongoing(entry: Dated, now: datetime) -> bool | None:
    """None when the dates do not say."""
    if not entry.end_date:
        return True if entry.start_date else None
    today = now.date().isoformat()[: len(entry.end_date)]
    return None if entry.end_date == today else entry.end_date > today


def _relevance(texts: Sequence[str], wanted: set[str]) -> int:
    return len({mention.skill for mention in find_mentions("\n".join(texts))} & wanted)


def _deed(lines: Sequence[str], blank: str) -> str:
    """The first line that is short enough to say, turned from a bullet into speech."""
    for line in map(fact, lines):
        if 0 < count_words(line) <= _LONGEST_DEED_WORDS:
            if _DEED.match(line):
                line = f"I {line[0].lower()}{line[1:]}"
            elif not re.match(r"(?:I|We|It|My|This)\b", line):
                line = f"In short: {line}"
            return line if line.endswith((".", "!", "?")) else f"{line}."
    return f"I [{blank}]."


def studies_of(resume: Resume, now: datetime) -> ScriptLine:
    if not resume.education:
        return ScriptLine(topic="studies", text="I'm studying [your course] at [your college].")
    degrees = [
        e for e in resume.education if not _NOT_THE_DEGREE.search(f"{e.study_type} {e.area}")
    ]
    entry = max(degrees or resume.education, key=lambda e: e.end_date or e.start_date)
    course = fact(" in ".join(filter(None, [entry.study_type, entry.area])), "your course")
    batch = f"I'm in the {entry.end_date[:4]} batch of" if entry.end_date else "My course is"
    opening = {True: "I'm studying", False: "I studied", None: batch}
    text = (
        f"{opening[_is_ongoing(entry, now)]} {course} at {fact(entry.institution, 'your college')}"
    )
    return ScriptLine(topic="studies", text=f"{text.rstrip('.')}.", source=_RESUME)


def _skills(profile: Profile, wanted: set[str]) -> ScriptLine:
    def kind_of(name: str) -> str | None:
        skill = catalogue().find(name)
        return skill.kind if skill else None

    def is_technical(name: str) -> bool:
        return kind_of(name) not in (None, "soft", "spoken", "industry")

    def is_exercise_topic(item: Evidence) -> bool:
        """One solved problem shows "Arrays", which nobody names ahead of React."""
        return item.level == "practised" and kind_of(item.skill) == "concept"

    levels = ("verified", "practised", "used", "listed")
    evidence = sorted(
        (item for item in profile.evidence if is_technical(item.skill)),
        key=lambda item: (
            item.skill not in wanted,
            is_exercise_topic(item),
            levels.index(item.level),
        ),
    )
    names = list(dict.fromkeys(item.skill for item in evidence))[:_MOST_SKILLS]
    if not names:
        return ScriptLine(topic="skills", text="My skills include [two or three skills].")
    sources = dict.fromkeys(
        f"your {item.level} skills" if item.level in levels[:2] else _RESUME
        for item in evidence
        if item.skill in names
    )
    text = f"My skills include {listed(names)}."
    return ScriptLine(topic="skills", text=text, source=listed(list(sources)))


def _project(resume: Resume, finished: Sequence[ProjectFinished], wanted: set[str]) -> ScriptLine:
    projects = [
        (done.title, _sentences(done.description), [done.skill], "your roadmap")
        for done in finished
    ] + [(p.name, [p.description, *p.highlights], p.keywords, _RESUME) for p in resume.projects]
    if not projects:
        return ScriptLine(topic="project", text="I built [a project], which helped [whom].")
    name, lines, _, source = max(projects, key=lambda p: _relevance([*p[1], *p[2]], wanted))
    text = f"One of my projects is called {fact(name, 'its name').rstrip('.')}."
    return ScriptLine(
        topic="project", text=f"{text} {_deed(lines, 'what you built')}", source=source
    )


def _experience(resume: Resume, now: datetime) -> ScriptLine:
    if not (resume.work or resume.volunteer):
        text = "I was [your role] at [an internship, a club or a cause], where I [what you did]."
        return ScriptLine(topic="experience", text=text)
    entry = (resume.work or resume.volunteer)[0]
    place = resume.work[0].name if resume.work else resume.volunteer[0].organization
    verb = "work" if resume.work else "volunteer"
    opening = f"I {verb}" if _is_ongoing(entry, now) else f"I have {verb}ed"
    role = f"{opening} as {fact(entry.position, 'your role')} at {fact(place, 'where')}"
    deed = _deed([*entry.highlights, entry.summary], "what you did there")
    return ScriptLine(topic="experience", text=f"{role.rstrip('.')}. {deed}", source=_RESUME)


def _strength(profile: Profile, wanted: set[str]) -> ScriptLine:
    """Only a passed interview is proof enough to put a strength in the student's mouth."""
    if not profile.verified_skills:
        text = "One of my strengths is [a strength]. For example, I [a time when you showed it]."
        return ScriptLine(topic="strength", text=text)
    best = max(profile.verified_skills, key=lambda name: name in wanted)
    source = mark_imported("your verified skills", best in profile.imported_skills)
    text = f"One of my strengths is {fact(best)}: I passed a skill interview on it."
    return ScriptLine(topic="strength", text=text, source=source)


def _goal(profile: Profile) -> ScriptLine:
    # The sample's employer is made up, and a closed posting is no longer a goal.
    posting = next((t.posting for t in profile.targets if not (t.is_sample or t.closed)), None)
    if not (posting and posting.title):
        return ScriptLine(topic="goal", text="Next, I want to work as [the role that you want].")
    is_named = posting.company and posting.company not in posting.title
    role = fact(
        f"{posting.title} role at {posting.company}" if is_named else f"{posting.title} role"
    )
    text = f"Next, I'm looking for a position such as the {role.rstrip('.')}."
    return ScriptLine(topic="goal", text=text, source="your latest target")


def _sentences(text: str) -> list[str]:
    return [sentence for line in text.split("\n") for sentence in split_sentences(line)]
