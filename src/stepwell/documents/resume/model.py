"""A JSON Resume document (jsonresume.org), with `sections` for whatever has no field there."""

import re
from collections.abc import Container, Iterator
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from stepwell.errors import BadInput

_ISO_DATE = re.compile(r"[12]\d{3}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?")
_EXPECTED = {
    "string_type": "must be text",
    "list_type": "must be a list",
    "model_type": "must be an object",
    "string_unicode": "must be valid text",
}


def _check_date(value: str) -> str:
    if value and not _ISO_DATE.fullmatch(value):
        raise ValueError("must be a date such as 2026, 2026-05 or 2026-05-31")
    return value


Date = Annotated[str, AfterValidator(_check_date)]


class Part(BaseModel):
    """Unknown fields are kept, as the schema allows. An absent field is empty."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        extra="allow",
        json_schema_serialization_defaults_required=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if item is not None}
        return value


class Dated(Part):
    """A start with no end means that it is still going on."""

    start_date: Date = ""
    end_date: Date = ""
    date_text: str = ""
    """The resume's own words, where they say more than the dates do: "Summer 2025"."""

    @property
    def is_dated(self) -> bool:
        return bool(self.start_date or self.end_date)


class Location(Part):
    address: str = ""
    postal_code: str = ""
    city: str = ""
    region: str = ""
    country_code: str = ""


class SocialProfile(Part):
    network: str = ""
    username: str = ""
    url: str = ""


class Basics(Part):
    name: str = ""
    label: str = ""
    email: str = ""
    phone: str = ""
    url: str = ""
    summary: str = ""
    location: Location = Location()
    profiles: list[SocialProfile] = []


class Work(Dated):
    name: str = ""
    position: str = ""
    location: str = ""
    url: str = ""
    summary: str = ""
    highlights: list[str] = []


class Volunteering(Dated):
    organization: str = ""
    position: str = ""
    url: str = ""
    summary: str = ""
    highlights: list[str] = []


class Education(Dated):
    institution: str = ""
    study_type: str = ""
    area: str = ""
    score: str = ""
    location: str = ""
    url: str = ""
    courses: list[str] = []
    highlights: list[str] = []


class Project(Dated):
    name: str = ""
    description: str = ""
    url: str = ""
    keywords: list[str] = []
    roles: list[str] = []
    highlights: list[str] = []


class SkillGroup(Part):
    name: str = ""
    level: str = ""
    keywords: list[str] = []


class Certificate(Part):
    name: str = ""
    issuer: str = ""
    date: Date = ""
    url: str = ""


class Award(Part):
    title: str = ""
    awarder: str = ""
    date: Date = ""
    summary: str = ""


class Publication(Part):
    name: str = ""
    publisher: str = ""
    release_date: Date = ""
    url: str = ""
    summary: str = ""


class SpokenLanguage(Part):
    language: str = ""
    fluency: str = ""


class Interest(Part):
    name: str = ""
    keywords: list[str] = []


class Referee(Part):
    name: str = ""
    reference: str = ""


class Section(Part):
    """A section kept as text. A line that starts with "- " was a list item."""

    title: str = ""
    lines: list[str] = []


class Resume(Part):
    basics: Basics = Basics()
    work: list[Work] = []
    volunteer: list[Volunteering] = []
    education: list[Education] = []
    projects: list[Project] = []
    skills: list[SkillGroup] = []
    certificates: list[Certificate] = []
    awards: list[Award] = []
    publications: list[Publication] = []
    languages: list[SpokenLanguage] = []
    interests: list[Interest] = []
    references: list[Referee] = []
    sections: list[Section] = []

    def to_json(self) -> dict[str, Any]:
        """The JSON Resume document, without empty fields."""
        document: dict[str, Any] = _without_empty(self.model_dump(mode="json"))
        return document

    @classmethod
    def from_json(cls, document: object) -> Self:
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            fault = error.errors()[0]
            steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
            field = "".join(steps).lstrip(".") or "the document"
            why = _EXPECTED.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
            raise BadInput(f"This is not a valid JSON Resume: {field} {why}.") from None


def values_in(part: object, skipped: Container[str] = ()) -> Iterator[object]:
    """Every single value in a JSON document, but for those under the `skipped` keys."""
    if isinstance(part, dict):
        part = [item for key, item in part.items() if key not in skipped]
    if isinstance(part, list):
        for item in part:
            yield from values_in(item, skipped)
    else:
        yield part


def _without_empty(value: Any) -> Any:
    empty: tuple[object, ...] = ("", [], {}, None)
    if isinstance(value, dict):
        return {k: kept for k, v in value.items() if (kept := _without_empty(v)) not in empty}
    if isinstance(value, list):
        return [kept for item in value if (kept := _without_empty(item)) not in empty]
    return value
