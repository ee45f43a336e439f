"""Messages between the app and a worker: a length, then JSON. Never pickle."""

import json
import struct
from typing import IO, Any

_LENGTH = struct.Struct(">I")


def write_frame(pipe: IO[bytes], message: object) -> None:
    body = json.dumps(message, separators=(",", ":")).encode()
    pipe.write(_LENGTH.pack(len(body)) + body)
    pipe.flush()


def read_frame(pipe: IO[bytes], limit: int | None = None) -> Any:
    """Raises EOFError if the other side has gone, and ValueError for a bad or oversized message."""
    (size,) = _LENGTH.unpack(_read(pipe, _LENGTH.size))
    if limit is not None and size > limit:
        raise ValueError(f"a message of {size} bytes is over the limit")
    return json.loads(_read(pipe, size))


def _read(pipe: IO[bytes], size: int) -> bytes:
    data = pipe.read(size)
    if len(data) < size:
        raise EOFError
    return data
