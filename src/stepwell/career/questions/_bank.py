"""Question banks: the bundled ones, and a teacher's private ones."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from stepwell import content, limits
from stepwell.career.questions._question import Level, Question, Strict
from stepwell.errors import BadInput, TooLarge
from stepwell.text._decoding import decode_text

BUNDLED = Path(content.__file__).parent / "questions"

QUESTIONS_BY_LEVEL: Counter[Level] = Counter({"foundational": 3, "applied": 6, "deep": 1})
EXAM_LEVELS = tuple(QUESTIONS_BY_LEVEL.elements())
# The rubric matcher is weak, so an exam leans on it for no more than this many questions.
MOST_OPEN = 3


class Bank(Strict):
    skill: str = Field(min_length=1, max_length=limits.SHORT_TEXT_CHARS)
    title: str = ""
    glossary: tuple[str, ...] = ()
    questions: tuple[Question, ...]
    private: bool = False
    """Its exam's answers are never shown. Set for every bank in a college's own folder."""

    def for_use(self, use: str) -> list[Question]:
        return [question for question in self.questions if question.use == use]

    def shortfalls(self) -> Iterator[str]:
        """Why no exam could be drawn from this bank."""
        forced_open = 0
        for level, wanted in QUESTIONS_BY_LEVEL.items():
            pool = [question for question in self.for_use("exam") if question.level == level]
            if len(pool) < wanted:
                yield f"an exam needs {wanted} {level} questions, and it has {len(pool)}"
            forced_open += max(0, wanted - sum(question.kind != "open" for question in pool))
        if forced_open > MOST_OPEN:
            yield f"an exam has at most {MOST_OPEN} open questions, so it needs more closed ones"


def load_bank(path: Path) -> Bank:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise TooLarge(f"{path.name} is over {limits.in_words(limits.FILE_BYTES)}. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot open {path}: {error.strerror}. Check the path.") from None
    return read_bank(path.name, data)


def read_bank(name: str, data: bytes) -> Bank:
    try:
        written = tomllib.loads(decode_text(data).replace("\r\n", "\n").replace("\r", "\n"))
        bank = Bank.model_validate(written)
    except (tomllib.TOMLDecodeError, BadInput) as error:
        raise BadInput(f"{name} is not a TOML file: {error}") from None
    except ValidationError as error:
        raise BadInput(f"{name}: {_first_fault(error, written)}.") from None
    for id_, count in Counter(question.id for question in bank.questions).items():
        if count > 1:
            raise BadInput(f"{name}: {count} questions have the id {id_}. Rename one.")
    return bank


def _first_fault(error: ValidationError, written: dict[str, Any]) -> str:
    fault = error.errors()[0]
    place = [str(part) for part in fault["loc"]]
    match fault["loc"]:
        case ("questions", int(index), *_):
            entry = written["questions"][index]
            name = entry.get("id") if isinstance(entry, dict) else None
            place[:2] = [f"question {name or index + 1}"]
    return f"{', '.join(place)}: {fault['msg'].removeprefix('Value error, ')}"


def bank_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise BadInput(f"There is no folder of question banks at {folder}. Check the path.")
    # Editors and macOS leave hidden files beside the real ones.
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() == ".toml" and not path.name.startswith(".")
    )


@cache
def bundled_banks() -> tuple[Bank, ...]:
    return tuple(load_bank(path) for path in bank_files(BUNDLED))
