"""What a drive's posting asks for, as sittings of study, a project or an exam."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from urllib.parse import urlencode

from stepwell.career.questions._availability import has_bank
from stepwell.career.roadmap._study import PROJECT, ProjectKeptAsStudy, TimeStudied
from stepwell.career.roadmap.events import FROM_A_MOCK, blank_progress
from stepwell.career.roadmap.planning import own_syllabus, settled_evidence
from stepwell.career.roadmap.syllabi import bundled_syllabi, general_outline, prerequisites
from stepwell.career.roadmap.tables import StepProgress
from stepwell.features._coaching import (
    Brief,
    Coach,
    Done,
    Measure,
    Need,
    Offer,
    all_of,
    as_check,
    basics_of,
    check_of,
)
from stepwell.memory.event import Stamp
from stepwell.memory.events import InterviewFinished, ProjectFinished
from stepwell.memory.queries import own
from stepwell.skills.catalogue import catalogue
from stepwell.skills.fit import open_gaps

# A syllabus's hours are for mastery. Before a drive, this share is enough to be interviewed on.
_FOR_TOPICS, _FOR_A_PROJECT = 0.25, 0.2
_TOPIC_MINUTES, _PROJECT_MINUTES = 90, (90, 240)
_REVISION_MINUTES = 30
_EXAM_MINUTES = 25
_ACCOUNT_MINUTES = 10
_BASICS = 2
_MOST_REVISIONS = 3
_LESS: dict[Need, Need] = {"required": "preferred", "preferred": "extra"}


@dataclass(frozen=True)
class _Goal:
    skill: str
    need: Need
    why: str
    is_revision: bool = False


class RoadmapCoach(Coach):
    @cached_property
    def _rows(self) -> dict[str, StepProgress]:
        return {row.skill: row for row in self.memory.rows(own(StepProgress))}

    @cached_property
    def _sittings(self) -> list[tuple[TimeStudied, Stamp]]:
        return self.memory.events(TimeStudied, limit=150)

    @cached_property
    def _exams(self) -> list[tuple[InterviewFinished, Stamp]]:
        return self.memory.events(InterviewFinished, limit=15)

    @cached_property
    def _unbacked(self) -> list[tuple[ProjectKeptAsStudy, Stamp]]:
        return self.memory.events(ProjectKeptAsStudy, limit=15)

    def measures(self) -> Iterator[Measure]:
        latest = {exam.skill: exam for exam, _ in reversed(self._exams) if not exam.imported}
        for exam in reversed(latest.values()):
            told = f"The {exam.skill} exam: {exam.score} of {exam.out_of}."
            yield Measure("technical", exam.score / max(exam.out_of, 1), 10, told, (exam.skill,))

    def offers(self, brief: Brief) -> Iterator[Offer]:
        goals = [goal for goal in self._goals(brief) if not self._progress(goal.skill).set_aside]
        taught = {goal.skill for goal in goals if not goal.is_revision}
        work = [
            each
            for goal in goals
            for each in (*self._study(brief, goal, taught), *self._closing(brief, goal))
        ]
        # With little time, the start of every skill is worth more than the whole of one.
        firsts = {basics_of(goal.skill) for goal in goals}
        yield from sorted(work, key=lambda offer: firsts.isdisjoint(offer.gives))
        yield from self._checks(brief, taught)
        for skill, row in self._rows.items():
            for topic in _unticked(row, row.missed_topics):
                if topic.startswith(FROM_A_MOCK) and not row.set_aside:
                    goal = _Goal(skill, "required", "A mock interview showed that it needs work.")
                    yield from self._parts(brief, goal, topic, _REVISION_MINUTES // 2, ())

    def done(self, since: datetime) -> Iterator[Done]:
        def done(stamp: Stamp, title: str, minutes: int, skill: str) -> Iterator[Done]:
            if stamp.at >= since:
                yield Done(stamp.id, title, "technical", minutes, _link(skill), "study", stamp.at)

        for sitting, stamp in self._sittings:
            if stamp.at >= since:
                title = _title(sitting.skill, sitting.topic)
                yield from done(stamp, title, sitting.minutes, sitting.skill)
        for exam, stamp in self._exams:
            yield from done(stamp, f"Take the {exam.skill} exam", _EXAM_MINUTES, exam.skill)
        for project, stamp in self.memory.events(ProjectFinished, limit=5):
            title = f"Describe your {project.skill} project"
            yield from done(stamp, title, _ACCOUNT_MINUTES, project.skill)

    def _goals(self, brief: Brief) -> list[_Goal]:
        """The gaps, and the skills that are claimed but were found weak."""
        profile = self.memory.profile
        goals = {}
        for gap in open_gaps([brief.posting], settled_evidence(self.services, profile)):
            verb = "requires" if gap.importance == "required" else "prefers"
            shown = (
                "you have only begun it"
                if gap.skill in profile.best
                else "nothing of yours shows it"
            )
            why = f"The posting {verb} {gap.skill}, and {shown}."
            goals[gap.skill] = _Goal(gap.skill, gap.importance, why)
        unbacked = {each.skill for each, _ in self._unbacked}
        for skill, importance in brief.unproved.items():
            if brief.skills.get(skill) == "weak" or (
                skill in unbacked and skill not in brief.skills
            ):
                why = f"The posting asks for {skill}. You list it, but a check found it weak."
                goals.setdefault(skill, _Goal(skill, importance, why))
        for skill in brief.subjects:
            if brief.skills.get(skill) == "weak" and skill in bundled_syllabi():
                why = f"{skill} is a core subject, and your results in it are weak."
                goals.setdefault(skill, _Goal(skill, "required", why, is_revision=True))
        # A whole that is taught covers its parts.
        parts = {part for skill in goals for part in catalogue().parts(skill)}
        # So does a syllabus, for a part of it that has only an outline: SQL's window functions.
        parts |= {
            skill
            for skill in goals.keys() - bundled_syllabi().keys()
            if (known := catalogue().find(skill)) and known.kind == "concept"
            if catalogue().implied(skill) & goals.keys() & bundled_syllabi().keys()
        }
        places = {s: at for at, need in enumerate(brief.posting.requirements) for s in need.options}
        kept = (goal for goal in goals.values() if goal.skill not in parts)
        return sorted(kept, key=lambda goal: places.get(goal.skill, len(places)))

    def _study(self, brief: Brief, goal: _Goal, taught: set[str]) -> Iterator[Offer]:
        row = self._progress(goal.skill)
        syllabus = own_syllabus(row) or general_outline(goal.skill)
        # One that is only rusty need not be relearnt whole before what builds on it.
        after = tuple(
            (basics_of if skill in brief.unproved else all_of)(skill)
            for skill in sorted(prerequisites(goal.skill) & taught)
        )
        topics = [] if brief.skills.get(goal.skill) == "strong" else syllabus.syllabus
        share = (syllabus.hours or 0) * 60 * _FOR_TOPICS / max(len(topics), 1)
        is_brief = goal.is_revision or syllabus.source == "outline"
        most = _REVISION_MINUTES if is_brief else min(_TOPIC_MINUTES, 2 * brief.sitting)
        for topic in _unticked(row, topics):
            gives = [all_of(goal.skill), *[basics_of(goal.skill)] * (topic in topics[:_BASICS])]
            for part in self._parts(
                brief, goal, topic, _within(share, _REVISION_MINUTES, most), after
            ):
                yield replace(part, gives=tuple(gives))
                after = (part.id,)
        missed = [topic for topic in row.missed_topics if not topic.startswith(FROM_A_MOCK)]
        goal = replace(goal, why=f"You missed it in the {goal.skill} exam.")
        for topic in _unticked(row, missed[:_MOST_REVISIONS]):
            for part in self._parts(brief, goal, topic, _REVISION_MINUTES, after):
                yield replace(part, gives=(all_of(goal.skill),))

    def _closing(self, brief: Brief, goal: _Goal) -> Iterator[Offer]:
        skill, after = goal.skill, (all_of(goal.skill),)
        if goal.is_revision:
            return
        if self._has_exam(skill):
            why = "It shows whether the study has stuck, and a pass earns a badge."
            exam = replace(self._exam(brief, skill, goal.need, why), after=after)
            if sat := [stamp.at for each, stamp in self._exams if each.skill == skill]:
                # A badge is not worth the time of a required skill that is still untouched.
                opens = brief.day_of(sat[0]) + timedelta(days=brief.rest)
                exam = replace(exam, need=_LESS[goal.need], opens=opens)
            yield exam
            return
        syllabus = own_syllabus(self._progress(skill)) or general_outline(skill)
        minutes = _within((syllabus.hours or 0) * 60 * _FOR_A_PROJECT, *_PROJECT_MINUTES)
        # The interview asks about every required skill, so all are studied before any project.
        building = replace(goal, need=_LESS[goal.need])
        building = replace(building, why=f"A project closes the gap. {syllabus.project}")
        for part in self._parts(brief, building, PROJECT, minutes, after):
            yield part
            after = (part.id,)

    def _checks(self, brief: Brief, taught: set[str]) -> Iterator[Offer]:
        """A skill that has practice questions is checked by those instead."""
        for skill, importance in brief.unproved.items():
            known = catalogue().find(skill)
            if skill in taught or (known and known.kind in ("field", "soft", "industry", "spoken")):
                continue
            check = as_check(self._exam(brief, skill, importance, ""), importance)
            check = replace(check, id=check_of(skill))
            if skill in brief.skills:
                if self._has_exam(skill):
                    yield self._exam(
                        brief, skill, "preferred", "You seem to know it. A badge would show that."
                    )
            elif self._has_exam(skill):
                yield check
            else:
                title, link = f"Say where you used {skill}", _link(skill, describe="1")
                yield replace(check, title=title, link=link, minutes=_ACCOUNT_MINUTES)

    def _exam(self, brief: Brief, skill: str, need: Need, why: str) -> Offer:
        return Offer(
            id=f"exam:{skill}:{sum(exam.skill == skill for exam, _ in self._exams)}",
            title=f"Take the {skill} exam",
            round="technical",
            minutes=_EXAM_MINUTES,
            reason=why,
            link=f"/interviews?{urlencode({'skill': skill})}",
            need=need,
            track="study",
            group=skill,
            closes=brief.last_for_the_new,
        )

    def _parts(
        self, brief: Brief, goal: _Goal, topic: str, minutes: int, after: tuple[str, ...]
    ) -> Iterator[Offer]:
        """What is left of a topic, in sittings. The last stays until the topic is ticked."""
        sat = self._minutes_on[goal.skill, topic]
        left = max(minutes - sum(sat), 1)
        count = math.ceil(left / brief.sitting)
        length = max(15, 5 * math.ceil(left / count / 5))
        for number in range(len(sat) + 1, len(sat) + count + 1):
            is_last = number == len(sat) + count
            part = f" (part {number} of {len(sat) + count})" if len(sat) + count > 1 else ""
            query = {"topic": topic, "minutes": str(length)} | ({"last": "1"} if is_last else {})
            yield Offer(
                id=f"study:{goal.skill}:{topic}:{number}",
                title=_title(goal.skill, topic) + part,
                round="technical",
                minutes=length,
                reason=goal.why,
                link=_link(goal.skill, **query),
                need=goal.need,
                track="study",
                group=f"The {goal.skill} project" if topic == PROJECT else goal.skill,
                after=after,
                closes=None if topic.startswith(FROM_A_MOCK) else brief.last_for_the_new,
            )
            after = (f"study:{goal.skill}:{topic}:{number}",)

    @cached_property
    def _minutes_on(self) -> defaultdict[tuple[str, str], list[int]]:
        minutes = defaultdict(list)
        for sitting, _ in self._sittings:
            minutes[sitting.skill, sitting.topic].append(sitting.minutes)
        return minutes

    def _progress(self, skill: str) -> StepProgress:
        return self._rows.get(skill) or blank_progress(self.memory.student_id, skill)

    def _has_exam(self, skill: str) -> bool:
        return has_bank(self.services, skill)


def _unticked(row: StepProgress, topics: list[str]) -> list[str]:
    return [topic for topic in topics if topic not in row.ticked]


def _within(minutes: float, least: int, most: int) -> int:
    return min(max(15 * round(minutes / 15), least), most)


def _title(skill: str, topic: str) -> str:
    if topic.startswith(FROM_A_MOCK):
        return f"Prepare to {topic.removeprefix(FROM_A_MOCK)}"
    return f"Build your {skill} project" if topic == PROJECT else f"{skill}: {topic}"


@lru_cache(maxsize=4096)
def _link(skill: str, **query: str) -> str:
    return f"/roadmap/step?{urlencode({'skill': skill} | query)}"
