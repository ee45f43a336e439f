"""What to ask one student about, from their resume, their target and their earlier mocks."""

import random
from collections import Counter
from collections.abc import Sequence

from stepwell.career.bullets._events import BulletAnswered
from stepwell.career.bullets._nouns import known
from stepwell.career.mock._stories import behavioural_questions
from stepwell.career.mock._transcript import Ask, Topic
from stepwell.career.reading._likeness import same_name
from stepwell.documents.resume.model import Resume
from stepwell.judge.problem import Problem
from stepwell.memory.events import ProjectFinished
from stepwell.skills.catalogue import catalogue
from stepwell.skills.evidence import Evidence
from stepwell.skills.mentions import find_mentions
from stepwell.text._sentences import quote_around
from stepwell.text._wording import role_in_words

_STORIES = 4
_SKILLS = 2
_OF_A_PROJECT: tuple[Ask, ...] = ("built", "why", "broke", "mine", "change")
_OF_CODE: tuple[Ask, ...] = ("approach", "code", "growth", "boundary", "constraint")
_NOT_TOOLS = ("soft", "spoken", "industry", "concept")


def is_tool(name: str) -> bool:
    skill = catalogue().find(name)
    return skill is not None and skill.kind not in _NOT_TOOLS


def project_agenda(
    resume: Resume,
    finished: Sequence[ProjectFinished],
    claimed: Sequence[Evidence],
    wanted: Sequence[str],
    asked: Counter[str],
    told: Sequence[BulletAnswered] = (),
) -> list[Topic]:
    """`asked` counts the subjects and skills of earlier mocks, so that the others get a turn."""

    def best(entries: list[tuple[str, list[str]]]) -> tuple[str, list[str]] | None:
        named = [
            (quote_around(name), _tools([*lines, *(x.tools for x in _about(name, told))], wanted))
            for name, lines in entries
            if name
        ]
        return min(named, key=lambda e: (asked[e[0]], -len({*e[1]} & {*wanted})), default=None)

    projects = [
        (p.name, [p.name, *p.keywords, p.description, *p.highlights]) for p in resume.projects
    ]
    projects += [(done.title, [done.skill, done.description]) for done in finished]
    roles = [(role_in_words(w.position, w.name), [w.summary, *w.highlights]) for w in resume.work]
    roles += [(role_in_words(v.position, v.organization), v.highlights) for v in resume.volunteer]

    name, tools = best(projects) or ("", [])
    topics = [
        Topic(ask=ask, subject=name, skill=tools[0] if tools and ask == "why" else "")
        for ask in _OF_A_PROJECT
    ]
    topics += _to_stand_by(name, told)
    if role := best(roles):
        text = f"Your resume lists “{role[0]}”. What did you yourself do there?"
        topics.append(Topic(ask="mine", subject=role[0], text=text))
        topics += _to_stand_by(role[0], told)
    # A skill that the target wants and the resume only lists is the likeliest to be probed.
    others = sorted(
        (each for each in claimed if is_tool(each.skill) and each.skill not in tools[:1]),
        key=lambda e: (asked[e.skill], e.skill not in wanted, e.level != "listed"),
    )
    skills = list(dict.fromkeys(each.skill for each in others))[:_SKILLS]
    return topics + [
        Topic(ask="skill", skill=skill, is_wanted=skill in wanted or not wanted) for skill in skills
    ]


def _about(name: str, told: Sequence[BulletAnswered]) -> list[BulletAnswered]:
    return [each for each in told if name and each.about and same_name(each.about, name)]


def _to_stand_by(name: str, told: Sequence[BulletAnswered]) -> list[Topic]:
    """An interviewer asks about a bullet's figures, so the student hears that here first."""
    for each in _about(name, told):
        if claim := known(each.changed) or known(each.size):
            text = f"Of {name}, you told me: “{claim}”. How was that measured?"
            return [Topic(ask="claim", subject=name, text=text)]
    return []


def _tools(lines: Sequence[str], wanted: Sequence[str]) -> list[str]:
    found = dict.fromkeys(m.skill for m in find_mentions("\n".join(lines), expected=True))
    return sorted(filter(is_tool, found), key=lambda skill: skill not in wanted)


def hr_agenda(wanted: Sequence[str], asked: Counter[str]) -> list[Topic]:
    questions = sorted(
        behavioural_questions(), key=lambda q: (asked[q.theme], q.skill not in wanted)
    )
    return [Topic(ask="story", subject=q.theme, text=q.text) for q in questions[:_STORIES]]


def coding_agenda(
    problems: Sequence[Problem], wanted: Sequence[str], asked: Counter[str], rng: random.Random
) -> list[Topic]:
    """One problem that is new to the student, and short enough to talk through."""

    def order(problem: Problem) -> tuple[bool, int, bool, bool, bool, float]:
        has_boundary = any(case.boundary and not case.hidden for case in problem.cases)
        return (
            problem.difficulty == "hard" or problem.design,
            asked[problem.id],
            not (has_boundary and problem.required_growth),
            problem.difficulty != ("medium" if asked.total() > 10 else "easy"),
            set(wanted).isdisjoint(problem.skills[1:]),
            rng.random(),
        )

    chosen = min(problems, key=order)
    return [Topic(ask=ask, subject=chosen.id) for ask in _OF_CODE]
