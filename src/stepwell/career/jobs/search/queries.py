"""The words to search the web for, written from what the student can show."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.jobs.internships import names_internship
from stepwell.career.jobs.preferences import preferences_of, target_roles
from stepwell.career.jobs.roles import likely_roles, role_of
from stepwell.features.services import Services
from stepwell.llm.model import ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.memory.memory import Memory
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.evidence import Evidence, credit
from stepwell.skills.mentions import find_mentions

_PROMPT = Prompt(Path(__file__).with_name("queries.txt"))
_MODEL_SECONDS = 8.0
_SKILLS_IN_A_QUERY = 2
_SKILLS_TOLD = 25


class JobQueries(BaseModel):
    queries: list[str]
    made_by: Literal["rules", "model", "student"]
    message: str | None = Field(None, description="Why a connected model was not used.")


class QueriesReply(BaseModel):
    queries: list[Annotated[str, Field(max_length=80)]] = Field(
        min_length=1, max_length=limits.WEB_QUERIES
    )


@dataclass(frozen=True)
class Background:
    roles: list[str]
    # The best evidence first.
    skills: list[Evidence]
    own_queries: list[str]


def background_of(memory: Memory) -> Background:
    best, now = memory.profile.best, memory.now
    aimed = [role.name for role in map(role_of, target_roles(memory)) if role]
    preferences = preferences_of(memory)
    roles = preferences.roles or [*aimed, *(role.name for role in likely_roles(best, now))]
    skills = sorted(best.values(), key=lambda e: (-credit(e, now), e.via is not None, e.skill))
    return Background(list(dict.fromkeys(roles)), skills, preferences.queries)


def as_internship(words: str) -> str:
    return words if names_internship(words) else f"{words} internship".strip()


def by_rules(background: Background) -> list[str]:
    """One query for each role, with the student's best skills for it."""
    held = [evidence.skill for evidence in background.skills]
    levels = {evidence.skill: evidence.level for evidence in background.skills}
    queries = []
    for name in background.roles[: limits.WEB_QUERIES]:
        role = role_of(name)
        telling = role.skills if role else ()
        skills = [s for s in telling if s in levels and s.lower() not in name.lower()]
        skills.sort(key=lambda s: (levels[s] != "verified", levels[s] != "practised"))
        queries.append(" ".join([as_internship(name), *skills[:_SKILLS_IN_A_QUERY]]))
    return queries or [as_internship(" ".join(held[:_SKILLS_IN_A_QUERY]))]


def write_queries(services: Services, student_id: str, background: Background) -> JobQueries:
    if background.own_queries:
        return JobQueries(queries=background.own_queries, made_by="student")
    message = None
    if services.llm.available and (background.skills or background.roles):
        try:
            reply = services.llm.ask(
                _PROMPT,
                QueriesReply,
                student_id=student_id,
                data=_facts(background),
                max_tokens=300,
                deadline=_MODEL_SECONDS,
                check=lambda reply: _check(reply, background),
            )
            return JobQueries(queries=list(dict.fromkeys(reply.queries)), made_by="model")
        except ModelFailed as failure:
            message = str(failure)
    return JobQueries(queries=by_rules(background), made_by="rules", message=message)


def _facts(background: Background) -> Mapping[str, object]:
    def at(*levels: str) -> list[str]:
        return [e.skill for e in background.skills if e.level in levels][:_SKILLS_TOLD]

    return {
        "roles": background.roles,
        "verified": at("verified"),
        "practised": at("practised"),
        "claimed": at("used", "listed"),
    }


def _check(reply: QueriesReply, background: Background) -> None:
    known = {evidence.skill for evidence in background.skills}
    known |= {mention.skill for role in background.roles for mention in find_mentions(role)}
    for query in reply.queries:
        if not names_internship(query) or not re.fullmatch(r"[\w .,+#/&()-]+", query):
            raise ValueError('Each query is plain words, and has "internship" or "intern".')
        for mention in find_mentions(query):
            if mention.skill not in known and catalogue()[mention.skill].kind not in IDEAS:
                raise ValueError(f"The student has no evidence of {mention.skill}.")
