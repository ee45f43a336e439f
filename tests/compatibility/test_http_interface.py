"""A program that calls a release's routes keeps working."""

import json
from datetime import date
from typing import Annotated, Literal

import pytest
from fastapi import Depends, FastAPI, Form
from fastapi.security import APIKeyCookie
from pydantic import BaseModel, Field, create_model

from stepwell.server.app import create_api
from tests.compatibility.http_interface import breaks, describe
from tests.compatibility.record_release import RELEASES, recorded_releases


@pytest.mark.parametrize("release", recorded_releases())
def test_every_route_of_a_release_can_be_called_as_it_was(release):
    record = json.loads((RELEASES / release / "openapi.json").read_text(encoding="utf-8"))
    if found := breaks(record, create_api().openapi()):
        pytest.fail("\n".join([__doc__, *found]), pytrace=False)


def model(**fields):
    return create_model("Thing", **fields)


def api(handler=lambda: None, path="/x", **options):
    app = FastAPI()
    app.post(path, **{"response_model": model()} | options)(handler)
    return app.openapi()


def asking(annotation, default=...):
    def handler(q: annotation = default): ...

    return api(handler)


def taking(**fields):
    return asking(model(**fields))


def giving(**fields):
    return api(response_model=model(**fields))


def compare(old, new):
    return breaks(json.loads(describe(old)), new)


def limited(kind, **limit):
    return Annotated[kind, Field(**limit)]


class Tree(BaseModel):
    branches: list["Tree"]


BREAKS = [
    (taking(a=int), taking(a=str), "body.a: Changed type"),
    (taking(a=int | None), taking(a=int), "body.a: Changed type"),
    (taking(a=str), taking(a=date), "body.a: Changed type"),
    (taking(a=(int, 1)), taking(a=int), "body.a: Now required"),
    (taking(a=int), taking(a=int, b=int), "body.b: Now required"),
    (taking(a=int, b=int), taking(a=int), "body.b: Removed"),
    (taking(a=Literal["x", "y"]), taking(a=Literal["x"]), "body.a: 'y' is no longer accepted"),
    (taking(a=str), taking(a=Literal["x", "y"]), "body.a: Only some values are now accepted"),
    (taking(a=int), taking(a=limited(int, le=9)), "body.a: Its maximum now refuses more"),
    (taking(a=int), taking(a=limited(int, ge=0)), "body.a: Its minimum now refuses more"),
    (taking(a=str), taking(a=limited(str, pattern="x")), "body.a: Its pattern now refuses more"),
    (taking(a=int), asking(Annotated[model(a=int), Form()]), "body: No longer application/json"),
    (asking(model(), None), asking(model()), "body: Now required"),
    (asking(str), asking(int), "request.query.q: Changed type"),
    (asking(int, 1), asking(int), "request.query.q: Now required"),
    (asking(Literal[1, 2]), asking(Literal[1]), "request.query.q: 2 is no longer accepted"),
    (api(lambda a=1, b=1: None), api(lambda a=1: None), "request.query.b: Removed"),
    (api(), api(dependencies=[Depends(APIKeyCookie(name="c"))]), "request: Now needs a login"),
    (giving(a=int), giving(a=str), "200.a: Changed type"),
    (giving(a=int), giving(a=float), "200.a: Changed type"),
    (giving(a=int), giving(a=int | None), "200.a: Changed type"),
    (giving(a=list[int]), giving(a=list[str]), "200.a[]: Changed type"),
    (giving(a=dict[str, int]), giving(a=dict), "200.a[]: Changed type"),
    (giving(a=int, title=str), giving(a=int), "200.title: Removed"),
    (giving(a=list[model(b=int)] | None), giving(a=list[model()] | None), "200.a[].b: Removed"),
    (giving(a=int), giving(a=(int, 1)), "200.a: Now optional"),
    (api(), api(status_code=201), "200: Removed"),
]


@pytest.mark.parametrize(("old", "new", "line"), BREAKS, ids=[line for *_, line in BREAKS])
def test_a_break_is_found(old, new, line):
    assert compare(old, new) == [f"POST /x {line}"]


def test_a_removed_route_is_found():
    assert compare(api(), api(path="/y")) == ["POST /x: Removed"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (taking(a=int), taking(a=(int | None, None), b=(int, 1))),
        (taking(a=Literal["x"]), taking(a=Literal["x", "y"])),
        (taking(a=limited(str, max_length=5)), taking(a=limited(str, max_length=9))),
        (giving(a=int | None), giving(a=int, b=str)),
        (giving(a=Literal["x"]), giving(a=Literal["x", "y"])),
        (giving(a=int), api(response_model=create_model("Renamed", a=int))),
        (giving(a=Tree), giving(a=Tree)),
    ],
)
def test_a_change_that_no_caller_notices_passes(old, new):
    assert compare(old, new) == []
