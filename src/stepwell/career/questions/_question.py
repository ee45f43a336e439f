"""A question as a teacher writes it, and one of its variants as a student meets it."""

import itertools
import random
import re
from collections.abc import Iterator, Mapping
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Level = Literal["foundational", "applied", "deep"]
Kind = Literal["term", "number", "choice", "output", "open", "code"]
Value = int | float | str

LETTERS = "ABCD"


class Strict(BaseModel):
    """A misspelt key in a bank is an error, not a silently missing rubric."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Point(Strict):
    point: str = Field(min_length=1)
    phrasings: tuple[str, ...] = ()


class Misconception(Strict):
    claim: str = Field(min_length=1)
    phrasings: tuple[str, ...] = ()


class Case(Strict):
    call: str
    expected: str


class Question(Strict):
    id: str = Field(min_length=1, max_length=100)
    use: Literal["exam", "practice"] = "exam"
    level: Level
    kind: Kind
    topic: str = Field(min_length=1)
    text: str = Field(min_length=1)
    reference: str = Field(min_length=1)
    code: str = ""
    language: str = ""
    answers: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    values: dict[str, tuple[Value, ...]] = {}
    run: bool = False
    setup: str = ""
    points: tuple[Point, ...] = Field(min_length=1)
    needed: int = Field(1, ge=1)
    misconceptions: tuple[Misconception, ...] = ()
    function: str = ""
    starter: str = ""
    solution: str = ""
    cases: tuple[Case, ...] = ()

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        if fault := next(self._faults(), None):
            raise ValueError(fault)
        return self

    def _faults(self) -> Iterator[str]:
        if self.run:
            if self.language not in ("python", "sql") or not self.code:
                yield "`run` needs `code` and a `language` of python or sql"
            if self.answers or self.kind not in ("output", "number", "term"):
                yield "`run` supplies the answer, so it suits an output question with no `answers`"
        elif self.kind not in ("open", "code") and not self.answers:
            yield "it needs `answers`"
        if self.values and not self.run:
            yield "`values` needs `run = true`, or the answer would not follow them"
        for name, options in self.values.items():
            if not options or f"{{{name}}}" not in self.text + self.code + self.setup:
                yield f"the value `{name}` is empty or never used"
        if self.kind == "choice":
            if not 2 <= len(set(self.choices)) == len(self.choices) <= len(LETTERS):
                yield "it needs two to four different `choices`"
            if len(self.answers) != 1 or self.answers[0] not in self.choices:
                yield "`answers` must hold the text of exactly one of the `choices`"
        if self.kind == "open":
            if self.needed > len(self.points):
                yield "`needed` is more than the number of `points`"
            if not all(point.phrasings for point in self.points):
                yield "each of its `points` needs `phrasings`"
        if self.kind == "code" and not (self.function and self.solution and self.cases):
            yield "it needs `function`, `solution` and `cases`"

    @property
    def snippet(self) -> str:
        """The code that the student sees. A query means nothing without its tables."""
        return "\n\n".join(part.strip("\n") for part in (self.setup, self.code) if part)

    def right_answer(self) -> str:
        """What a student who knows it would send."""
        return self.solution or next(iter(self.answers), self.reference)

    def variant(self, rng: random.Random) -> "Question":
        """This question for one exam: values drawn and choices shuffled."""
        drawn = {name: rng.choice(options) for name, options in self.values.items()}
        choices = tuple(rng.sample(self.choices, len(self.choices)))
        return self._filled(drawn).model_copy(update={"choices": choices})

    def variants(self) -> Iterator["Question"]:
        for drawn in itertools.product(*self.values.values()):
            yield self._filled(dict(zip(self.values, drawn, strict=True)))

    def answered(self, answer: str) -> "Question":
        """A runnable question, once running it has given its answer."""
        reference = self.reference.replace("{answer}", answer)
        return self.model_copy(update={"run": False, "answers": (answer,), "reference": reference})

    def _filled(self, drawn: Mapping[str, Value]) -> "Question":
        def fill(text: str) -> str:
            # Not str.format: snippets are full of braces of their own.
            return re.sub(r"\{(\w+)\}", lambda found: str(drawn.get(found[1], found[0])), text)

        filled = {key: fill(getattr(self, key)) for key in ("text", "code", "setup", "reference")}
        return self.model_copy(update={**filled, "values": {}})
