from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel, Field
from pydantic.json_schema import SkipJsonSchema

from stepwell import limits
from stepwell._saves import VERSION_HEADER, Versioned
from stepwell.features.request import AppServices, CurrentStudent
from stepwell.judge._patterns import ProblemPattern, problem_patterns
from stepwell.judge.judgement import Judgement
from stepwell.judge.languages.python._stepping import Walkthrough
from stepwell.mentor.library._problems import LanguageName
from stepwell.mentor.problems import _actions, _editorials, _languages
from stepwell.mentor.problems.views import (
    ProblemDetail,
    ProblemSummary,
    describe_problem,
    list_problems,
)

router = APIRouter(prefix="/api", tags=["problems"])

ProblemId = Annotated[str, Path(max_length=limits.SHORT_TEXT_CHARS)]


class DraftUpdate(Versioned):
    code: str = Field(description=f"At most {limits.in_words(limits.CODE_BYTES)}.")
    language: LanguageName = None


class RunRequest(DraftUpdate):
    version: SkipJsonSchema[str | None] = Field(None, exclude=True)  # A run saves nothing.
    input: str | None = Field(
        None, description="A call, a program's input, or SQL's INSERTs. By default, the examples."
    )


class PreparationRequest(BaseModel):
    language: str = Field(max_length=limits.SHORT_TEXT_CHARS)


class WalkthroughRequest(BaseModel):
    code: str
    input: str


@router.get("/problems")
def get_problems(student: CurrentStudent, services: AppServices) -> list[ProblemSummary]:
    return list_problems(services, student.id)


@router.get("/problems/{problem_id}")
def get_problem(
    problem_id: ProblemId,
    student: CurrentStudent,
    services: AppServices,
    language: Annotated[str | None, Query(max_length=limits.SHORT_TEXT_CHARS)] = None,
) -> ProblemDetail:
    """The starter code, the draft and the examples are in `language`, or else the problem's own."""
    return describe_problem(services, student.id, problem_id, language)


@router.post("/problems/{problem_id}/runs")
def run_code(
    problem_id: ProblemId, run: RunRequest, student: CurrentStudent, services: AppServices
) -> Judgement:
    """Try code out. It is not an attempt, and nothing is recorded."""
    return _actions.try_code(services, student.id, problem_id, run.code, run.input, run.language)


@router.put("/problems/{problem_id}/draft", status_code=204)
def put_draft(
    problem_id: ProblemId, draft: DraftUpdate, student: CurrentStudent, services: AppServices
) -> Response:
    version = _actions.keep_draft(
        services, student.id, problem_id, draft.code, draft.version, draft.language
    )
    return Response(status_code=204, headers={VERSION_HEADER: version})


@router.post("/problems/{problem_id}/walkthroughs")
def step_through(
    problem_id: ProblemId, run: WalkthroughRequest, student: CurrentStudent, services: AppServices
) -> Walkthrough:
    """Python code on one input, line by line, with its variables. Nothing is recorded."""
    return _actions.step_through(services, student.id, problem_id, run.code, run.input)


@router.get("/problems/{problem_id}/editorial")
def get_editorial(
    problem_id: ProblemId, student: CurrentStudent, services: AppServices
) -> _editorials.Editorial:
    """403 before a solve or giving up."""
    return _editorials.read_editorial(services, student.id, problem_id)


@router.post("/problems/{problem_id}/give-up")
def give_up(
    problem_id: ProblemId, student: CurrentStudent, services: AppServices
) -> _editorials.Editorial:
    """Opens the editorial. Memory records it, and a later solve says that it came afterwards."""
    return _editorials.give_up(services, student.id, problem_id)


@router.get("/problem-patterns")
def get_patterns(_student: CurrentStudent) -> list[ProblemPattern]:
    """The steps of the path, in order. A problem's `pattern` names its step."""
    return list(problem_patterns())


@router.get("/languages")
def get_languages(
    _student: CurrentStudent, services: AppServices
) -> list[_languages.LanguageOnOffer]:
    return _languages.list_languages(services)


@router.post("/language-preparations", status_code=202)
def prepare_language(
    wanted: PreparationRequest, _student: CurrentStudent, services: AppServices
) -> _languages.LanguageOnOffer:
    """Starts a language's one-time preparation. Code that arrives meanwhile waits for it."""
    return _languages.start_preparing(services, wanted.language)
