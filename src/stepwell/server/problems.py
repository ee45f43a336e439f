"""Every failure leaves as an RFC 9457 problem document."""

import errno
import math
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from stepwell import errors
from stepwell._faults import describe_faults

_STATUSES: dict[type, int] = {
    errors.TooLarge: 413,
    errors.UnsupportedFile: 415,
    errors.BadInput: 422,
    errors.NotSignedIn: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.RateLimited: 429,
    errors.StepwellError: 503,
}


class ProblemDocument(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    stored: Any = Field(None, description="After a stale save, the copy that it did not overwrite.")
    stored_version: str | None = Field(None, description="Send this to save over that copy.")


def problem(
    status: int, detail: str, headers: Mapping[str, str] | None = None, **members: Any
) -> JSONResponse:
    document = ProblemDocument(
        title=HTTPStatus(status).phrase, status=status, detail=detail, **members
    )
    body = document.model_dump(include={"type", *document.model_fields_set})
    return JSONResponse(body, status, headers, "application/problem+json")


def problem_for(error: errors.StepwellError) -> JSONResponse:
    status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
    if isinstance(error, errors.StaleSave):
        return problem(status, str(error), stored=error.stored, stored_version=error.version)
    headers = {}
    if isinstance(error, errors.TryLater):
        headers["Retry-After"] = str(max(1, math.ceil(error.retry_after)))
    return problem(status, str(error), headers)


def answer_with_problems(app: FastAPI) -> None:
    @app.exception_handler(errors.StepwellError)
    async def known(_request: Request, error: errors.StepwellError) -> JSONResponse:
        return problem_for(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        faults = error.errors()
        if faults[0]["type"] == "json_invalid":
            return problem(400, f"The body is not valid JSON: {faults[0]['ctx']['error']}.")
        return problem(422, describe_faults(faults))

    @app.exception_handler(HTTPException)
    async def plain(_request: Request, error: HTTPException) -> JSONResponse:
        # FastAPI wraps whatever is raised while it reads a body.
        if isinstance(error.__cause__, errors.StepwellError):
            return problem_for(error.__cause__)
        if isinstance(error.__cause__, OSError) and error.__cause__.errno == errno.ENOSPC:
            return problem(503, "The server's disk is full, so the upload was not saved.")
        return problem(error.status_code, error.detail, error.headers)

    @app.exception_handler(Exception)
    async def bug(_request: Request, _error: Exception) -> JSONResponse:
        return problem(500, "Stepwell hit a bug. Your saved work is safe. Try again.")
