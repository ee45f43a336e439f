"""The choices that a student has about how a resume looks."""

from typing import Literal

from pydantic import BaseModel, Field

Template = Literal["modern", "classic", "technical"]
Paper = Literal["a4", "letter"]


class ResumeLook(BaseModel):
    template: Template = "modern"
    paper: Paper = "a4"
    one_page: bool = Field(False, description="Cut what matters least, until it fits.")
