from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from stepwell import limits
from stepwell._saves import VERSION_HEADER, Versioned
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.judge.judgement import Judgement
from stepwell.mentor.problems import _actions
from stepwell.mentor.problems.views import (
    ProblemDetail,
    ProblemSummary,
    describe_problem,
    list_problems,
)

router = APIRouter(prefix="/api/problems", tags=["problems"])

ProblemId = Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)]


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
    return _actions.try_code(services, student.id, problem_id, run.code, run.input)


@router.put("/{problem_id}/draft", status_code=204)
def put_draft(
    problem_id: ProblemId, draft: DraftUpdate, student: CurrentStudent, services: AppServices
) -> Response:
    version = _actions.keep_draft(services, student.id, problem_id, draft.code, draft.version)
    return Response(status_code=204, headers={VERSION_HEADER: version})
