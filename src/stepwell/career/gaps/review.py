"""A recruiter's reading of a report. It comes after the report, and never changes a score."""

import json
import re
from pathlib import Path

from pydantic import BaseModel, Field

from stepwell.career.gaps.additions import (
    SuggestedRequirement,
    sound,
    struck_out,
    unrecognised_terms,
)
from stepwell.career.gaps.targets import target_report
from stepwell.features.services import Services
from stepwell.llm.model import MadeBy, ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.skills.posting import Posting
from stepwell.skills.report import GapReport
from stepwell.text._words import key_of

_PROMPT = Prompt(Path(__file__).with_name("recruiter.txt"))
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class RecruiterReply(BaseModel):
    strengths: str = Field(min_length=15, max_length=500)
    concerns: str = Field(min_length=15, max_length=500)
    advice: str = Field(min_length=15, max_length=400)
    missed: list[SuggestedRequirement] = Field(max_length=8)


class OfferedRequirement(SuggestedRequirement):
    made_by: MadeBy


class TargetReview(BaseModel):
    reasoning: str
    made_by: MadeBy
    suggestions: list[OfferedRequirement]
    message: str | None = Field(description="Why a connected model was not used.")


def review(services: Services, student_id: str, target_id: str) -> TargetReview:
    report, run = target_report(services, student_id, target_id), services.worker(student_id)
    with services.memories.read(student_id) as memory:
        posting = memory.profile.target(target_id).posting
        text = memory.profile.target_text(target_id)
        struck = struck_out(memory.profile.target(target_id))
        held = set(memory.profile.best)
    by_rules = run(_by_rules, text, posting) if posting.unrecognised else []
    reply, message = None, None
    if services.llm.available:
        facts = _facts(report, text)
        try:
            reply = services.llm.ask(
                _PROMPT,
                RecruiterReply,
                student_id=student_id,
                data=facts,
                max_tokens=700,
                check=lambda reply: _check(reply, report, held, facts),
            )
        except ModelFailed as failure:
            message = str(failure)
    suggestions = run(sound, by_rules + reply.missed, text, posting) if reply else by_rules
    return TargetReview(
        reasoning=f"{reply.strengths} {reply.concerns} {reply.advice}"
        if reply
        else report.reasoning,
        made_by="model" if reply else "rules",
        suggestions=[
            OfferedRequirement(**dict(each), made_by="rules" if each in by_rules else "model")
            for each in suggestions
            if key_of(each.skill) not in struck
        ],
        message=message,
    )


def _by_rules(text: str, posting: Posting) -> list[SuggestedRequirement]:
    return sound(unrecognised_terms(text, posting), text, posting)


def _facts(report: GapReport, text: str) -> dict[str, object]:
    # Without what the student added, accepting a suggestion costs no second call.
    read = [asked for asked in report.requirements if not asked.accepted]
    return {
        "posting": text,
        "met": [
            {"skill": shown.skill, "importance": asked.importance, "level": shown.level}
            | {"evidence": shown.quote}
            for asked in read
            if (shown := asked.evidence)
        ],
        "missing": [
            {"any_of": asked.options, "importance": asked.importance}
            for asked in read
            if asked.evidence is None
        ],
        "unmet_conditions": [c.explanation for c in report.eligibility if c.status == "unmet"],
    }


def _check(
    reply: RecruiterReply, report: GapReport, held: set[str], facts: dict[str, object]
) -> None:
    """Refuses prose that contradicts the report, or that makes a figure up."""
    for mention in find_mentions(reply.strengths):
        is_tool = catalogue()[mention.skill].kind not in IDEAS
        if mention.skill not in held and (is_tool or mention.skill in report.skills_missing):
            raise ValueError(f"The student has no evidence of {mention.skill}: it is no strength.")
    given = set(_NUMBER.findall(json.dumps(facts, ensure_ascii=False)))
    for number in _NUMBER.findall(f"{reply.strengths} {reply.concerns}"):
        if number not in given:
            raise ValueError(f"The number {number} is not in the data.")
    if report.requirements:
        named = {
            m.skill for m in find_mentions(f"{reply.strengths} {reply.concerns}", job_titles=True)
        }
        if not any(named.intersection(asked.options) for asked in report.requirements):
            raise ValueError("Name at least one of the posting's skills.")
