"""JSON Resume files."""

import json
import math
from typing import Any

from stepwell.documents.blocks import make_line
from stepwell.documents.document import Document
from stepwell.documents.resume.model import Resume, values_in
from stepwell.errors import BadInput

_DEEPEST = 12


def read_json_resume(text: str) -> Document:
    try:
        source = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"This JSON file is malformed at line {error.lineno}, column {error.colno}: "
            f"{error.msg}. Fix it there and try again."
        ) from None
    except (RecursionError, ValueError):
        raise BadInput("This JSON file is nested too deeply or has an invalid number.") from None
    if isinstance(source, dict) and "file" in source and "resume" in source:
        # A line from `stepwell resume read --json`.
        source = source["resume"]
    resume = Resume.from_json(storable(source)).to_json()
    if resume.keys().isdisjoint(Resume.model_fields):
        raise BadInput(
            "This is not a JSON Resume: it has none of basics, work, education, projects or skills."
        )
    rows = (
        make_line(text, spaced=not index)
        for key in Resume.model_fields
        if key in resume
        for index, text in enumerate([key.capitalize(), *_texts(resume[key])])
    )
    return Document(kind="json", lines=[r for r in rows if r], json_resume=json.dumps(resume))


def storable(value: Any, depth: int = 0) -> Any:
    """JSON allows a NUL, half a surrogate pair and any depth; databases do not."""
    if depth > _DEEPEST:
        raise BadInput(f"This JSON is nested more than {_DEEPEST} levels deep.")
    if isinstance(value, dict):
        return {storable(key): storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [storable(item, depth + 1) for item in value]
    if isinstance(value, str):
        return value.replace("\0", "").encode("utf-8", "replace").decode()
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _texts(part: object) -> list[str]:
    return [text for text in map(str, values_in(part)) if not text.startswith("data:")]
