from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.judge.judgement import Judgement
from stepwell.mentor.library._problems import find_problem
from stepwell.mentor.problems.drafts import save_draft
from stepwell.mentor.problems.views import (
    ProblemDetail,
    ProblemSummary,
    describe_problem,
    list_problems,
)
from stepwell.saves import VERSION_HEADER, Versioned

router = APIRouter(prefix="/api/problems", tags=["problems"])

ProblemId = Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)]
_RUNS = Rate("runs", *limits.RUNS)


class DraftUpdate(Versioned):
    code: str = Field(description=f"At most {limits.in_words(limits.CODE_BYTES)}.")


class RunRequest(DraftUpdate):
    version: SkipJsonSchema[str | None] = Field(None, exclude=True)  # A run saves nothing.
    input: str | None = Field(
        None, description="A call, or INSERT statements for SQL. Without it, the examples are run."
    )


@router.get("")
def get_problems(student: CurrentStudent, services: AppServices) -> list[ProblemSummary]:
    return list_problems(services, student.id)


@router.get("/{problem_id}")
def get_problem(
    problem_id: ProblemId, student: CurrentStudent, services: AppServices
) -> ProblemDetail:
    return describe_problem(services, student.id, problem_id)


@router.post("/{problem_id}/runs")
def run_code(
    problem_id: ProblemId, run: RunRequest, student: CurrentStudent, services: AppServices
) -> Judgement:
    """Try code out. It is not an attempt, and nothing is recorded."""
    problem = find_problem(services, student.id, problem_id)
    services.rate_limit(_RUNS, student.id)
    return services.judge.run(problem, run.code, call=run.input, owner=student.id)


@router.put("/{problem_id}/draft", status_code=204)
def put_draft(
    problem_id: ProblemId, draft: DraftUpdate, student: CurrentStudent, services: AppServices
) -> Response:
    problem = find_problem(services, student.id, problem_id)
    with services.memories.write(student.id) as memory:
        version = save_draft(memory, problem.id, draft.code, draft.version, problem.starter)
    return Response(status_code=204, headers={VERSION_HEADER: version})
