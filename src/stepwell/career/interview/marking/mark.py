"""What a marker says about one answer."""

from typing import Literal

from pydantic import BaseModel


class Hit(BaseModel):
    point: str
    quote: str


class Mark(BaseModel):
    passed: bool
    score: float
    hit: list[Hit] = []
    missed: list[str] = []
    misconceptions: list[str] = []
    note: str = ""
    made_by: Literal["rules", "model"] = "rules"
