"""Sets a paper, or finds the one of its kind that is unfinished."""

import math
from typing import Annotated

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.aptitude.progress._coach import set_minutes
from stepwell.aptitude.progress._events import Kind
from stepwell.aptitude.questions._catalogue import core_subjects, topics
from stepwell.aptitude.questions._topic import Topic
from stepwell.career.interview.clock import extra_percent
from stepwell.career.interview.paper import with_extra_time
from stepwell.errors import BadInput, NotFound
from stepwell.features.services import Services
from stepwell.memory.memory import Memory
from stepwell.mentor.selection._coach import coding_language
from stepwell.plan.assessments._drawing import Drawer
from stepwell.plan.assessments._formats import CORE, Format, SectionFormat, all_formats
from stepwell.plan.assessments._paper import PROBLEM, SQL_PROBLEM, Paper, Section
from stepwell.plan.assessments._tables import Assessment
from stepwell.plan.drives._aim import Aim, aim_of
from stepwell.plan.drives._events import FieldName

DIAGNOSTIC_MINUTES = 20
_MIXED = {"quantitative": 4, "logical": 3, "verbal": 2, "data": 1}
# With the time to read the workings.
MIXED_MINUTES = 20

_STARTS = Rate("new tests", *limits.ASSESSMENT_STARTS)
_Name = Annotated[str | None, Field(max_length=limits.SHORT_TEXT_CHARS)]


class NewAssessment(BaseModel):
    kind: Kind
    topic: _Name = Field(None, description="To practise. A timed set with none is mixed aptitude.")
    format: _Name = Field(None, description="Of a mock.")
    negative_marking: bool | None = Field(None, description="By default as its format says.")
    field: FieldName | None = Field(None, description="By default the next drive's.")
    language: _Name = Field(None, description="For its coding problems.")


def start_assessment(services: Services, student_id: str, wish: NewAssessment) -> str:
    if wish.language and services.judge.languages.named(wish.language).name == "sql":
        raise BadInput("SQL is only for the tests that have SQL problems. Choose another language.")
    services.rate_limit(_STARTS, student_id)
    with services.memories.write(student_id) as memory:
        subject = {"diagnostic": "", "mock": wish.format}.get(wish.kind, wish.topic) or ""
        unfinished = memory.select(Assessment).filter_by(
            kind=wish.kind, subject=subject, ended_at=None
        )
        for row in memory.session.scalars(unfinished):
            if row.due_at is None or row.due_at > memory.now:
                return row.id
        row = set_paper(services, memory, wish, subject, extra_percent(memory))
        memory.session.add(row)
        memory.session.flush()
        return row.id


def set_paper(
    services: Services, memory: Memory, wish: NewAssessment, subject: str, extra: int
) -> Assessment:
    """`extra` is the percentage that its clocks are lengthened by."""
    aim = aim_of(memory, wish.field)
    language = coding_language(services, memory, wish.language or aim.language, aim.posting)
    paper = Paper.model_construct(
        kind=wish.kind, sections=[], language=language.name, since=memory.now
    )
    drawer = Drawer(services, memory, paper)
    if wish.kind == "diagnostic":
        title, minutes = "the diagnostic", DIAGNOSTIC_MINUTES
        paper.sections = _diagnostic(drawer, aim)
    elif wish.kind == "practice":
        topic = _topic(subject)
        title, minutes = topic.title, set_minutes(topic)
        paper.sections = [Section(title=title, to_ask=[topic.id] * topic.set_size)]
    else:
        written, minutes = _format(services, wish.kind, subject)
        title = written.title
        is_negative = written.negative_marking
        is_negative = is_negative if wish.negative_marking is None else wish.negative_marking
        for part in written.sections:
            penalty = part.marks / 4 if part.penalty is None else part.penalty
            section = Section(
                title=part.title,
                seconds=with_extra_time(part.minutes * 60, extra),
                marks=part.marks,
                penalty=penalty if is_negative and part.questions else 0,
            )
            paper.sections.append(section)
            drawer.fill(section, part, aim.field)
    first = paper.sections[0]
    first.opened_at = memory.now
    if first.to_ask:
        drawer.draw_next(first)
    paper.look_at(1, memory.now)
    row = Assessment(
        student_id=memory.student_id,
        kind=wish.kind,
        subject=subject,
        title=title,
        minutes=minutes,
        is_review=wish.kind != "mock" and bool(subject and drawer.standings[subject].sets),
        started_at=memory.now,
    )
    row.keep(paper)
    return row


def _topic(id: str) -> Topic:
    if id not in topics():
        raise NotFound("There is no such topic. Choose one from the list.")
    return topics()[id]


def _format(services: Services, kind: Kind, subject: str) -> tuple[Format, int]:
    if kind == "mock":
        written = all_formats(services).get(subject)
        return written, written.minutes
    if not subject:
        mixed = SectionFormat(title="Aptitude", minutes=12, questions=_MIXED)
        return Format(title="mixed aptitude", sections=[mixed]), MIXED_MINUTES
    topic = _topic(subject)
    section = SectionFormat(
        title=topic.title,
        minutes=math.ceil(topic.set_size * topic.seconds / 60),
        questions={topic.id: topic.set_size},
    )
    return Format(title=topic.title, sections=[section]), set_minutes(topic)


def _diagnostic(drawer: Drawer, aim: Aim) -> list[Section]:
    """About twenty minutes, whichever parts the field has."""

    def asking(title: str, **counts: int) -> Section:
        drawn = [drawer.topics_from(source, count, aim.field) for source, count in counts.items()]
        turns = range(max(counts.values()))
        return Section(title=title, to_ask=[t[at] for at in turns for t in drawn if at < len(t)])

    has_core, is_analyst = bool(core_subjects(aim.field)), aim.field == "analyst"
    more = (not aim.codes) + (not has_core)
    sections = [
        asking("Aptitude", quantitative=2 + 2 * more, logical=2 + more, verbal=1 + more, data=1)
    ]
    if has_core:
        sections.append(asking("Core subjects", **{CORE: 5 if aim.codes else 8}))
    if aim.codes:
        sections.append(Section(title="SQL") if is_analyst else asking("Coding", coding=3))
        sections[-1].to_ask.append(SQL_PROBLEM if is_analyst else PROBLEM)
    return sections
