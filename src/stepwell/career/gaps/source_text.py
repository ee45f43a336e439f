"""The text in which skills are looked for."""

from collections.abc import Iterator
from contextlib import contextmanager

from stepwell.documents.reader import DocumentReader
from stepwell.errors import BadInput
from stepwell.text._decoding import decode_text


def source_text(reader: DocumentReader, data: bytes) -> str:
    """A text file keeps its own text, so it reads exactly as it would if it were pasted."""
    document = reader.read(data)
    return reader.run(decode_text, data) if document.kind == "text" else document.text


@contextmanager
def blaming(which: str) -> Iterator[None]:
    """With two files in hand, a refusal has to say which one it means."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{which}: {error}") from None
