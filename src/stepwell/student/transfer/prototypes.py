"""Reads the earlier prototypes' memory.json (a list, or users by id) and memory_data.json."""

import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, TypeAdapter, model_validator

from stepwell import limits
from stepwell.errors import BadInput

_NAME, _GAP, _MASTERY = "CANDIDATE_NAME:", "Gap Identified:", "VERIFIED_MASTERY:"
_MOST_ITEMS = 10_000


def _in_utc(moment: datetime) -> datetime:
    """The prototypes wrote local times with no zone, and the zone is lost."""
    if not 2000 <= moment.year <= 2200:
        raise ValueError("the year is not believable")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())[: limits.SHORT_TEXT_CHARS]


def _joined(value: object) -> object:
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        return "\n".join(value)
    return value


Time = Annotated[datetime, AfterValidator(_in_utc)]
Line = Annotated[str, AfterValidator(_one_line)]
Note = Annotated[
    str, BeforeValidator(_joined), AfterValidator(lambda text: text.strip()[: limits.NOTE_CHARS])
]


class _Record(BaseModel, coerce_numbers_to_str=True):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, value: object) -> object:
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if item not in (None, "")}
        return value


class EarlierResource(_Record):
    platform: Line = ""
    title: Line = ""
    url: Note = ""


class EarlierStep(_Record):
    skill: Line = ""
    topic: Line = ""
    syllabus: Note = ""
    resources: list[EarlierResource] = Field([], max_length=50)
    effort: Line = ""
    reasoning: Note = ""


class EarlierPattern(_Record):
    pattern: Line
    confidence: float = Field(0, ge=0, le=100)
    mistake_type: Line = ""
    detected_at: Time | None = None


class EarlierStudent(_Record):
    """Both prototypes' records in one shape. A password hash is not read at all."""

    name: Line = ""
    created_at: Time | None = None
    last_seen: Time | None = None
    resume_summary: Note = ""
    gaps: list[Line] = Field([], max_length=_MOST_ITEMS)
    verified_skills: list[Line] = Field([], max_length=_MOST_ITEMS)
    roadmap: list[EarlierStep] = Field([], max_length=100)
    total_sessions: int = Field(0, ge=0, lt=10**9)
    patterns: list[EarlierPattern] = Field([], max_length=_MOST_ITEMS)
    last_active: Time | None = None
    notes: Note = ""

    @model_validator(mode="after")
    def _tells_something(self) -> "EarlierStudent":
        if not self.model_fields_set:
            raise ValueError("the record is empty")
        return self


@dataclass
class EarlierFile:
    source: str
    students: dict[str, EarlierStudent]
    skipped: int = 0


_STRINGS = TypeAdapter(list[str])
_BY_ID = TypeAdapter(dict[str, EarlierStudent])


def read_prototype(content: Any) -> EarlierFile:
    """Raises BadInput or pydantic's ValidationError."""
    if isinstance(content, list):
        return _read_strings(_STRINGS.validate_python(content))
    if isinstance(content, dict) and content:
        if all(isinstance(record, dict) and "user_id" in record for record in content.values()):
            return EarlierFile("memory_data.json", _BY_ID.validate_python(content))
        if "users" in content or "_legacy" in content:
            if users := _BY_ID.validate_python(content.get("users", {})):
                return EarlierFile("memory.json", _by_name(users))
            return _read_strings(_STRINGS.validate_python(content.get("_legacy", [])))
    raise BadInput("This is not a Stepwell export, a memory.json or a memory_data.json.")


def identifier(name: str) -> str:
    """The prototype's id for a name, except that letters of every script count."""
    letters = unicodedata.normalize("NFKC", name).lower()
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    return "_".join(spaced.split())


def _by_name(users: dict[str, EarlierStudent]) -> dict[str, EarlierStudent]:
    """Keyed as the list layout is, so that a file's two layouts reach the same accounts."""
    students: dict[str, EarlierStudent] = {}
    for stored_id, student in users.items():
        key = identifier(student.name) or identifier(stored_id)
        while key in students:
            key += f"_{stored_id}"
        students[key] = student
    return students


def _read_strings(strings: list[str]) -> EarlierFile:
    found = EarlierFile("memory.json", {})
    student = None
    for string in map(str.strip, strings):
        prefix = next((p for p in (_NAME, _GAP, _MASTERY) if string.startswith(p)), None)
        value = _one_line(string.removeprefix(prefix or ""))
        if prefix == _NAME:
            # What follows a blank name is someone else's, not the previous student's.
            key = identifier(value)
            student = found.students.setdefault(key, EarlierStudent(name=value)) if key else None
        elif student is None or prefix is None or not value:
            found.skipped += 1
        else:
            (student.gaps if prefix == _GAP else student.verified_skills).append(value)
    return found
