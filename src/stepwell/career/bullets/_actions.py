from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.bullets._composing import compose
from stepwell.career.bullets._events import BulletAnswered, BulletAnswers, remember_answers
from stepwell.career.resume.invention import find_invention
from stepwell.documents.export.outline import plain
from stepwell.errors import BadInput
from stepwell.features.services import Services
from stepwell.llm.model import MadeBy, ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.text._blanks import is_blank

_PROMPT = Prompt(Path(__file__).with_name("wording.txt"))
_BUILT = Rate("bullets", *limits.BULLETS_BUILT)
_MOST = 3


class BulletWording(BaseModel):
    text: str
    made_by: MadeBy


class BulletWordings(BaseModel):
    wordings: list[BulletWording]
    notes: list[str]


class ToldOfWork(BulletAnswers):
    about: str = Field("", max_length=limits.BULLET_ANSWER_CHARS, description="The job or project.")


class _ModelWordings(BaseModel):
    wordings: list[Annotated[str, Field(max_length=600)]] = Field(max_length=2 * _MOST)


def word_bullet(services: Services, student_id: str, answers: BulletAnswers) -> BulletWordings:
    """Nothing is stored. The rules' fullest wording is always among them."""
    services.rate_limit(_BUILT, student_id)
    run = services.worker(student_id)
    by_rule, notes = run(compose, answers)
    by_model: list[str] = []
    if services.llm.available:
        data = {"answers": answers.model_dump(), "draft": by_rule[0]}
        try:
            reply = services.llm.ask(
                _PROMPT, _ModelWordings, student_id=student_id, data=data, deadline=12
            )
        except ModelFailed as failure:
            notes.append(f"These were made without the model. {failure}")
        else:
            by_model, refusals = run(_checked, by_rule, reply.wordings)
            notes += refusals
    wordings = [BulletWording(text=text, made_by="model") for text in by_model[: _MOST - 1]]
    wordings += [BulletWording(text=text, made_by="rules") for text in by_rule]
    return BulletWordings(wordings=wordings[:_MOST], notes=notes)


def _checked(by_rule: list[str], offered: list[str]) -> tuple[list[str], list[str]]:
    """Those that invent nothing, and why the others were thrown away."""
    texts = dict.fromkeys(plain(text).rstrip(".") for text in offered)
    faults = {text: find_invention(by_rule[0], text) for text in texts if text not in by_rule}
    refusals = (f"A wording by the model was thrown away. {why}" for why in faults.values() if why)
    return [text for text, why in faults.items() if not why], list(dict.fromkeys(refusals))


def keep_answers(services: Services, student_id: str, told: ToldOfWork) -> None:
    if is_blank(told.made):
        raise BadInput("Say what you made or did, in a few words.")
    services.rate_limit(_BUILT, student_id)
    with services.memories.write(student_id) as memory:
        remember_answers(memory, BulletAnswered(**dict(told)))
