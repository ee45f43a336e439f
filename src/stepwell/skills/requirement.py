"""What a posting asks for."""

from typing import Literal

from pydantic import BaseModel

Importance = Literal["required", "preferred"]


class Requirement(BaseModel):
    skill: str
    # Other skills that would do instead of `skill`.
    alternatives: list[str] = []
    # What the options are only examples of. Any skill that implies it will do too.
    general: str | None = None
    importance: Importance
    quote: str
    # The student added it. Only then may `skill` be a name that the catalogue lacks.
    accepted: bool = False

    @property
    def options(self) -> list[str]:
        """Every skill that meets it."""
        named = [self.skill, *self.alternatives]
        return [*named, self.general] if self.general else named

    @property
    def in_words(self) -> str:
        return " or ".join([self.skill, *self.alternatives] + ["similar"] * bool(self.general))


Topic = Literal[
    "degree", "graduation_year", "cgpa", "class_x", "class_xii", "backlogs", "location",
    "work_permit", "language", "enrolment", "experience",
]  # fmt: skip
DegreeLevel = Literal["bachelor", "master", "doctorate"]


class Condition(BaseModel):
    """One thing that a posting says about who may apply. Only its topic's values are set."""

    topic: Topic
    quote: str
    importance: Importance = "required"
    levels: list[DegreeLevel] = []
    subjects: list[str] = []
    # Whether a related subject, or equivalent experience, will do.
    flexible: bool = False
    # Whether only the named subjects will do, and those that it rules out by name.
    exclusive: bool = False
    barred: list[str] = []
    earliest_year: int | None = None
    earliest_month: int | None = None
    latest_year: int | None = None
    minimum: float | None = None
    scale: float | None = None
    # The same cut-off on another scale, as in "7 CGPA or 70%".
    other_minimum: float | None = None
    other_scale: float | None = None
    most_backlogs: int | None = None
    counts_cleared: bool = False
    places: list[str] = []
    remote: bool = False
    sponsors: bool | None = None
    languages: list[str] = []
    # 1 is the first year of a degree, and -1 its last.
    years_of_study: list[int] = []
    # It turns on something that no resume shows, such as the internship's dates.
    unsettled: bool = False
