"""A model's draft of a problem, and how it becomes one that the judge can check."""

from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from stepwell.judge.problem import Case, Difficulty, Problem, WrongSolution
from stepwell.mentor.library._problems import MODEL_WRITTEN

EXAMPLES = 2
Name = Annotated[str, Field(max_length=40)]
Sentence = Annotated[str, Field(max_length=500)]
Code = Annotated[str, Field(max_length=2500)]


class DraftCase(BaseModel):
    call: Sentence
    expected: Sentence
    boundary: str = Field(max_length=80)


class DraftMistake(BaseModel):
    code: Code
    mistake: Sentence


class Draft(BaseModel):
    title: str = Field(max_length=60)
    statement: str = Field(max_length=2000)
    function: Name
    parameters: list[Name] = Field(max_length=5)
    solution: Code
    generator: Code
    cases: list[DraftCase] = Field(max_length=10)
    hints: list[Sentence] = Field(max_length=3)
    wrong: list[DraftMistake] = Field(max_length=3)


def problem_from_draft(draft: Draft, id: str, skill: str, difficulty: Difficulty) -> Problem:
    """Raises ValueError with what the model should mend."""
    edges = sum(bool(case.boundary.strip()) for case in draft.cases)
    if edges < 1 or len(draft.cases) - edges < EXAMPLES:
        raise ValueError("It needs both ordinary cases and boundary cases.")
    if len(draft.hints) < 3 or len(draft.wrong) < 2 or not draft.generator.strip():
        raise ValueError("It needs three hints, two wrong solutions and a generator.")
    if not draft.statement.strip() or not all(name.isidentifier() for name in draft.parameters):
        raise ValueError("It needs a statement, and parameters that are plain names.")
    cases = sorted(draft.cases, key=lambda case: bool(case.boundary.strip()))
    try:
        return Problem(
            id=id,
            title=draft.title.strip(),
            difficulty=difficulty,
            skills=tuple(dict.fromkeys(["Python", skill])),
            tags=(MODEL_WRITTEN,),
            statement=draft.statement.strip(),
            starter=f"def {draft.function}({', '.join(draft.parameters)}):\n    pass\n",
            hints=tuple(draft.hints),
            function=draft.function,
            compare="float",
            reference=draft.solution,
            inputs=draft.generator,
            cases=tuple(
                Case(
                    call=case.call,
                    expected=case.expected,
                    boundary=case.boundary.strip() or None,
                    example=place < EXAMPLES,
                )
                for place, case in enumerate(cases)
            ),
            wrong=tuple(
                WrongSolution(file=f"wrong/{place}.py", mistake=wrong.mistake, code=wrong.code)
                for place, wrong in enumerate(draft.wrong, 1)
            ),
        )
    except ValidationError as error:
        raise ValueError(error.errors()[0]["msg"]) from None
