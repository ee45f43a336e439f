from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.logins import LOGIN_LIFETIME
from stepwell.features.request import (
    COOKIE,
    AppServices,
    CurrentStudent,
    LoginToken,
    StudentIfAny,
    public_url,
)
from stepwell.features.services import Services
from stepwell.student.account._staff import has_staff
from stepwell.student.account.signin import change_password, sign_in, sign_out, sign_up

router = APIRouter(prefix="/api", tags=["account"])


class Credentials(BaseModel):
    username: str = Field(max_length=limits.USERNAME_CHARS)
    password: str = Field(max_length=limits.PASSWORD_CHARS)


class NewAccount(Credentials):
    invitation: str = Field("", max_length=limits.SHORT_TEXT_CHARS)


class PasswordChange(BaseModel):
    password: str = Field(max_length=limits.PASSWORD_CHARS)
    new_password: str = Field(max_length=limits.PASSWORD_CHARS)


class Installation(BaseModel):
    signup: Literal["open", "invited", "closed"]
    institution: str | None


class Visitor(BaseModel):
    username: str | None = Field(description="Null when nobody is signed in.")
    is_staff: bool = False
    has_staff: bool = Field(False, description="Whether there can be a cohort to join here.")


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


def _any_staff(services: AppServices) -> bool:
    return has_staff(services)


@router.get("/me")
def me(student: StudentIfAny, any_staff: Annotated[bool, Depends(_any_staff)] = False) -> Visitor:
    if student is None:
        return Visitor(username=None)
    return Visitor(username=student.username, is_staff=student.is_staff, has_staff=any_staff)


@router.get("/public/installation")
def installation(services: AppServices) -> Installation:
    return Installation(signup=services.settings.signup, institution=services.settings.institution)


@router.post("/signup")
def signup(
    body: NewAccount, request: Request, response: Response, services: AppServices
) -> Visitor:
    student, token = sign_up(
        services, body.username, body.password, _address(request), body.invitation
    )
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
        sign_out(services, token)
    response.delete_cookie(COOKIE)
    return Visitor(username=None)


@router.post("/account/password")
def password(
    body: PasswordChange,
    student: CurrentStudent,
    request: Request,
    response: Response,
    services: AppServices,
) -> Visitor:
    token = change_password(services, student, body.password, body.new_password)
    _set_cookie(request, response, services, token)
    return Visitor(username=student.username)
