"""The process that `reader` starts: it answers one framed request after another."""

import base64
import json
import os
import signal
import struct
import sys
from typing import IO, Any

from stepwell.documents.pictures import page_picture
from stepwell.errors import BadInput

_LENGTH = struct.Struct("<I")


class OcrWanted(Exception):
    """The file needs OCR, which was not allowed on this attempt."""


def send(stream: IO[bytes], *frames: bytes) -> None:
    for frame in frames:
        stream.write(_LENGTH.pack(len(frame)))
        stream.write(frame)
    stream.flush()


def receive(stream: IO[bytes]) -> bytes:
    header = stream.read(_LENGTH.size)
    if len(header) == _LENGTH.size:
        (length,) = _LENGTH.unpack(header)
        if len(frame := stream.read(length)) == length:
            return frame
    raise EOFError


def _answer(data: bytes, *, ocr: bool, as_resume: bool = False, picture: int = 0) -> dict[str, Any]:
    from stepwell.documents.read import read_document
    from stepwell.documents.resume.parse import parse_resume

    try:
        if picture:
            return {"picture": base64.b64encode(page_picture(data, picture)).decode()}
        document = read_document(data, ocr=ocr)
        resume = parse_resume(document).to_json() if as_resume else None
    except OcrWanted:
        return {"ocr_wanted": True}
    except BadInput as error:
        return {"error": type(error).__name__, "message": str(error)}
    return {"document": document.model_dump(), "resume": resume}


def serve() -> None:
    # Ctrl+C is for the parent; this process ends when its input closes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must not get into the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        while True:
            options = json.loads(receive(sys.stdin.buffer))
            send(replies, json.dumps(_answer(receive(sys.stdin.buffer), **options)).encode())
    except (EOFError, BrokenPipeError):
        return
