from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.logins import LOGIN_LIFETIME, end_login
from stepwell.features.request import COOKIE, AppServices, LoginToken, StudentIfAny, public_url
from stepwell.features.services import Services
from stepwell.student.account.signin import sign_in, sign_up

router = APIRouter(prefix="/api", tags=["account"])


class Credentials(BaseModel):
    username: str = Field(max_length=limits.USERNAME_CHARS)
    password: str = Field(max_length=limits.PASSWORD_CHARS)


class Visitor(BaseModel):
    username: str | None = Field(description="Null when nobody is signed in.")


def _set_cookie(request: Request, response: Response, services: Services, token: str) -> None:
    response.set_cookie(
        COOKIE,
        token,
        max_age=int(LOGIN_LIFETIME.total_seconds()),
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https" or public_url(request, services).startswith("https:"),
    )


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


@router.get("/me")
def me(student: StudentIfAny) -> Visitor:
    return Visitor(username=student.username if student else None)


@router.post("/signup")
def signup(
    body: Credentials, request: Request, response: Response, services: AppServices
) -> Visitor:
    student, token = sign_up(services, body.username, body.password, _address(request))
    _set_cookie(request, response, services, token)
    return Visitor(username=student.username)


@router.post("/login")
def login(
    body: Credentials, request: Request, response: Response, services: AppServices
) -> Visitor:
    student, token = sign_in(services, body.username, body.password, _address(request))
    _set_cookie(request, response, services, token)
    return Visitor(username=student.username)


@router.post("/logout")
def logout(response: Response, services: AppServices, token: LoginToken) -> Visitor:
    if token:
        with services.database.write() as session:
            end_login(session, token)
    response.delete_cookie(COOKIE)
    return Visitor(username=None)
