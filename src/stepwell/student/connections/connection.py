from typing import Literal

from pydantic import BaseModel, Field

ConnectionId = Literal["model", "speech", "hindsight", "serper", "boards"]


class Connection(BaseModel):
    id: ConnectionId
    title: str
    on: bool
    summary: str = Field(description="What it is, or when it is off, what happens instead.")
    hosts: list[str] = []
    sends: list[str] = []
    turn_on: str
    # These come from the running server, not from the settings.
    trouble: str | None = None
    status: str | None = None


class ConnectionTest(BaseModel):
    ok: bool
    message: str
    warning: str | None = None
