"""JSON Resume files."""

import json
from collections.abc import Iterator
from typing import Any

from stepwell.documents.blocks import make_line
from stepwell.documents.document import Document
from stepwell.documents.resume.model import Resume
from stepwell.errors import BadInput


def read_json_resume(text: str) -> Document:
    try:
        source = json.loads(text, strict=False)
        # Half a surrogate pair or a NUL is valid JSON, but no database stores it.
        tidy = json.dumps(source, ensure_ascii=False, allow_nan=False).encode("utf-8", "replace")
        source = json.loads(tidy, object_hook=_without_nul)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"This JSON file is malformed at line {error.lineno}, column {error.colno}: "
            f"{error.msg}. Fix it there and try again."
        ) from None
    except (RecursionError, ValueError):
        raise BadInput("This JSON file is nested too deeply or has an invalid number.") from None
    resume = Resume.from_json(source).to_json()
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


def _without_nul(value: Any) -> Any:
    if isinstance(value, dict):
        return {_without_nul(key): _without_nul(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_without_nul, value))
    return value.replace("\0", "") if isinstance(value, str) else value


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif not str(value).startswith("data:"):
        yield str(value)
