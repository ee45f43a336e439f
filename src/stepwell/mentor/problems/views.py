"""What a browser may know of a problem. Each field is picked by name, so nothing hidden leaks."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from stepwell.features.services import Services
from stepwell.judge.judgement import Table
from stepwell.judge.problem import Difficulty, Language, Problem
from stepwell.mentor.library._problems import MODEL_WRITTEN, find_problem, problems_written_for
from stepwell.mentor.problems.drafts import draft_version, read_draft
from stepwell.mentor.submissions.progress import ProblemProgress, problem_progress

Standing = Literal["new", "tried", "solved", "review"]


class ProblemSummary(BaseModel):
    id: str
    title: str
    difficulty: Difficulty
    language: Language
    skills: list[str]
    standing: Standing
    attempts: int
    model_written: bool


class ProblemExample(BaseModel):
    call: str
    expected: str
    explanation: str | None
    tables: list[Table]
    expected_table: Table | None


class ProblemDetail(ProblemSummary):
    statement: str
    starter: str
    examples: list[ProblemExample]
    sample_input: str
    required_growth: str | None
    draft: str | None
    draft_version: str = ""


def list_problems(services: Services, student_id: str) -> list[ProblemSummary]:
    with services.memories.read(student_id) as memory:
        progress = problem_progress(memory)
        problems = [*problems_written_for(memory), *services.problems]
    return [_summary(problem, progress.get(problem.id), memory.now) for problem in problems]


def describe_problem(services: Services, student_id: str, problem_id: str) -> ProblemDetail:
    problem = find_problem(services, student_id, problem_id)
    examples = _examples(services, student_id, problem)
    with services.memories.read(student_id) as memory:
        progress = problem_progress(memory).get(problem.id)
        draft, version = read_draft(memory, problem.id), draft_version(memory, problem.id)
    first = problem.examples[0] if problem.examples else None
    return ProblemDetail(
        **dict(_summary(problem, progress, services.now())),
        statement=problem.statement,
        starter=problem.starter or _bare_starter(problem),
        examples=examples,
        sample_input=(first.call or first.data).strip() if first else "",
        required_growth=problem.required_growth,
        draft=draft,
        draft_version=version,
    )


def _summary(problem: Problem, progress: ProblemProgress | None, now: datetime) -> ProblemSummary:
    return ProblemSummary(
        id=problem.id,
        title=problem.title,
        difficulty=problem.difficulty,
        language=problem.language,
        skills=list(problem.skills),
        standing=_standing(progress, now),
        attempts=progress.attempts if progress else 0,
        model_written=MODEL_WRITTEN in problem.tags,
    )


def _standing(progress: ProblemProgress | None, now: datetime) -> Standing:
    if progress is None:
        return "new"
    if not progress.solved:
        return "tried"
    return "review" if progress.review_due_at and progress.review_due_at <= now else "solved"


def _examples(services: Services, student_id: str, problem: Problem) -> list[ProblemExample]:
    examples = [
        ProblemExample(
            call=case.call or case.name,
            expected=case.expected,
            explanation=case.explanation,
            tables=[],
            expected_table=None,
        )
        for case in problem.examples
    ]
    if problem.language == "sql":
        results = services.judge.example_tables(problem, owner=student_id)
        for example, result in zip(examples, results, strict=True):
            example.tables, example.expected_table = result.tables, result.expected_table
    return examples


def _bare_starter(problem: Problem) -> str:
    if problem.language == "sql":
        return "SELECT\n"
    return f"# Define {problem.function}, as the examples call it.\n"
