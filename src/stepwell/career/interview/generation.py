"""Questions from a model, for a skill that has no bank. Each is checked before it is used."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from stepwell.career.interview.audit import written_faults
from stepwell.career.interview.marking.words import meanings
from stepwell.career.interview.paper import in_level_order
from stepwell.career.questions._question import Level, Misconception, Point, Question
from stepwell.db.base import new_id
from stepwell.llm.model import LanguageModel, ModelFailed
from stepwell.llm.prompt import Prompt

PRACTICE_LEVELS: tuple[Level, ...] = ("foundational", "foundational", "applied", "applied", "deep")

_PROMPT = Prompt(Path(__file__).with_suffix(".txt"))
_ROUNDS = 3
_TOKENS_A_QUESTION = 220
_REPEAT_OVERLAP = 0.7

_Short = Annotated[str, Field(max_length=200)]


class Draft(BaseModel):
    level: Level
    kind: Literal["open", "term", "choice"]
    topic: str = Field(max_length=80)
    text: str = Field(max_length=500)
    reference: str = Field(max_length=600)
    answers: list[_Short] = Field(max_length=6)
    choices: list[_Short] = Field(max_length=4)
    points: list[_Short] = Field(max_length=4)
    misconceptions: list[_Short] = Field(max_length=3)


class Drafts(BaseModel):
    questions: list[Draft] = Field(max_length=12)


def generate_paper(
    llm: LanguageModel,
    student_id: str,
    skill: str,
    levels: Sequence[Level],
    *,
    syllabus: Sequence[str],
    weak_spots: Sequence[str],
    asked: Sequence[str],
    rng: random.Random,
) -> list[Question]:
    """Keeps the sound drafts and asks again for the rest. Raises ModelFailed."""
    paper: list[Question] = []
    missing = Counter(levels)
    for _ in range(_ROUNDS):
        drafts = llm.ask(
            _PROMPT,
            Drafts,
            student_id=student_id,
            data={
                "skill": skill,
                "levels": list(missing.elements()),
                "syllabus": syllabus,
                "weak_spots": weak_spots,
                "already_asked": [*(question.text for question in paper), *asked[:30]],
            },
            max_tokens=_TOKENS_A_QUESTION * (missing.total() + 1),
            deadline=45,
            cache=False,
        )
        for question in filter(None, map(_as_question, drafts.questions)):
            if missing[question.level] and _is_sound(question, skill, paper, asked):
                paper.append(question)
                missing[question.level] -= 1
        if not missing.total():
            return in_level_order(paper, rng)
    raise ModelFailed("The model's questions repeated themselves or gave their answers away.")


def _as_question(draft: Draft) -> Question | None:
    if draft.kind == "open" and len(set(draft.points)) < 2:
        return None
    if draft.kind == "choice" and len(draft.choices) < 4:
        return None
    try:
        return Question(
            id=new_id(),
            **draft.model_dump(include={"level", "kind", "topic", "text", "reference", "answers"}),
            choices=tuple(draft.choices) if draft.kind == "choice" else (),
            points=tuple(Point(point=p, phrasings=(p,)) for p in dict.fromkeys(draft.points)),
            needed=2 if draft.kind == "open" else 1,
            misconceptions=tuple(Misconception(claim=claim) for claim in draft.misconceptions),
        )
    except ValidationError:
        return None


def _is_sound(question: Question, skill: str, paper: list[Question], asked: Sequence[str]) -> bool:
    earlier = [*asked, *(other.text for other in paper)]
    return not (
        any(_is_repeat(question.text, text, skill) for text in earlier)
        or any(_gives_away(other, question) for other in [question, *paper])
        or any(_gives_away(question, other) for other in paper)
        or (question.kind != "open" and any(written_faults(question)))
    )


def _is_repeat(text: str, earlier: str, skill: str) -> bool:
    a, b = (meanings(each) - meanings(skill) for each in (text, earlier))
    return len(a & b) >= _REPEAT_OVERLAP * len(a | b)


def _gives_away(shown: Question, question: Question) -> bool:
    """Whether the text of `shown` holds the answer to `question`."""
    if shown is not question and question.kind != "term":
        return False
    keys = [p.point for p in question.points] if question.kind == "open" else question.answers
    return any(meanings(key) and meanings(key) <= meanings(shown.text) for key in keys)
