"""From a file's bytes to histories. Nothing is stored until all of it has been read."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from pydantic import ValidationError
from pydantic_core import from_json

from stepwell.errors import BadInput, UnsupportedFile
from stepwell.student.transfer.export import FORMAT
from stepwell.student.transfer.from_export import read_export
from stepwell.student.transfer.from_prototype import histories_of
from stepwell.student.transfer.history import HistoryFile
from stepwell.student.transfer.prototypes import read_prototype
from stepwell.text._decoding import decode_text

_NOT_AN_EXPORT = "This is not a Stepwell export. Choose the .json file that the Memory page saved."


def read_histories(data: bytes, now: datetime) -> HistoryFile:
    if not data.strip():
        raise BadInput("The file is empty.")
    try:
        text = decode_text(data)
    except UnsupportedFile:
        raise BadInput("The file is not text. If it is an archive, unpack it first.") from None
    if not text.lstrip().startswith(("{", "[")):
        raise BadInput(_NOT_AN_EXPORT)
    try:
        content = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise BadInput(f"The file is not whole JSON: {error}. Copy or export it again.") from None
    with refusing_damage():
        if isinstance(content, dict) and content.get("format") == FORMAT:
            found = read_export(content, now)
        else:
            found = histories_of(read_prototype(content), now)
    if not found.histories:
        raise BadInput("The file names no student, so there is nothing to import.")
    return found


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        title = [error.title] if error.title.isidentifier() else []
        where = ".".join(map(str, [*title, *fault["loc"]]))[:200]
        raise BadInput(f"The file is damaged at {where}: {fault['msg']}.") from None
