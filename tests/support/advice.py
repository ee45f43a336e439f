"""The smallest use of a model, for testing the adapter itself."""

from pathlib import Path

from pydantic import BaseModel, Field

from stepwell.llm.prompt import Prompt

PROMPT = Prompt(Path(__file__).with_suffix(".txt"))
GOOD = {"text": "Practise joins.", "topics": ["SQL"]}


class Advice(BaseModel):
    text: str = Field("", max_length=80)
    topics: list[str] = Field([], max_length=2)


def ask(model, student_id=None, data=None, **options):
    data = data or {"goal": "Learn SQL"}
    return model.ask(PROMPT, Advice, student_id=student_id, data=data, **options)
