"""What a marker says about one answer."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class PointHit(BaseModel):
    point: str
    quote: str


class AnswerMark(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    passed: bool
    score: float
    hit: list[PointHit] = []
    missed: list[str] = []
    misconceptions: list[str] = []
    note: str = ""
    made_by: Literal["rules", "model"] = "rules"
