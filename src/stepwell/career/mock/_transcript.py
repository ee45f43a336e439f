"""A mock interview as data: what is to be asked, and what has been said."""

from typing import Literal

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.llm.model import MadeBy

Kind = Literal["project", "hr", "coding"]
Ask = Literal[
    "built", "why", "broke", "change", "mine", "skill", "claim",
    "story",
    "approach", "code", "growth", "boundary", "constraint",
]  # fmt: skip
Lack = Literal[
    "answer", "detail", "reason", "fix", "own_part", "evidence", "use",
    "situation", "task", "action", "result",
    "cost", "working_code", "speed", "growth", "right_growth", "right_value",
]  # fmt: skip
STORY_PARTS: tuple[Lack, ...] = ("situation", "task", "action", "result")


class Topic(BaseModel):
    """One thing to ask about, with however many follow-ups."""

    ask: Ask
    subject: str = ""
    """A project's or a role's name, a story's theme, or a problem's id."""
    skill: str = ""
    is_wanted: bool = True
    """False for a skill that the target does not ask for."""
    text: str = ""
    """The question, where it does not depend on an earlier answer."""


class CodeRun(BaseModel):
    """What the judge made of the student's code."""

    language: str
    accepted: bool
    fault: str = ""
    growth: str | None = None
    is_slow: bool = False
    runs: bool = True
    # One boundary case: its name, its input, and what this code gives and should give.
    boundary: str = ""
    call: str = ""
    got: str = ""
    expected: str = ""


class Heard(BaseModel):
    """What a topic's answers, taken together, still lack after this one."""

    lacks: list[Lack] = []
    quote: str = ""
    skills: list[str] = []
    run: CodeRun | None = None


class Turn(BaseModel):
    topic: int = Field(ge=0)
    lead: str = ""
    """What is said of the last answer, before the question."""
    text: str
    probes: Lack | None = None
    """What a follow-up asks for."""
    skill: str = ""
    made_by: MadeBy = "rules"
    answer: str | None = Field(None, max_length=limits.ANSWER_CHARS)
    heard: Heard = Heard()
    is_forgotten: bool = False


class Transcript(BaseModel):
    role: str = ""
    topics: list[Topic] = Field(min_length=1, max_length=20)
    turns: list[Turn] = Field(min_length=1, max_length=80)

    def on(self, topic: int) -> list[Turn]:
        """The turns of one topic that have been answered."""
        return [turn for turn in self.turns if turn.topic == topic and turn.answer is not None]

    @property
    def run(self) -> CodeRun | None:
        return next((turn.heard.run for turn in reversed(self.turns) if turn.heard.run), None)
