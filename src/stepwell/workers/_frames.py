"""Messages on a pipe: a length, then that many bytes. Workers import this, so it imports little."""

import json
import struct
from typing import IO, Any

_LENGTH = struct.Struct(">I")


def send(stream: IO[bytes], *frames: bytes) -> None:
    for frame in frames:
        stream.write(_LENGTH.pack(len(frame)) + frame)
    stream.flush()


def receive(stream: IO[bytes], limit: int | None = None) -> bytes:
    """Raises EOFError if the other side has gone, and ValueError for a frame over the limit."""
    (size,) = _LENGTH.unpack(_read(stream, _LENGTH.size))
    if limit is not None and size > limit:
        raise ValueError(f"a message of {size} bytes is over the limit")
    return _read(stream, size)


def write_frame(pipe: IO[bytes], message: object) -> None:
    send(pipe, json.dumps(message, separators=(",", ":")).encode())


def read_frame(pipe: IO[bytes], limit: int | None = None) -> Any:
    """JSON, for a worker that is not trusted, and so must never be unpickled."""
    return json.loads(receive(pipe, limit))


def _read(stream: IO[bytes], size: int) -> bytes:
    data = stream.read(size)
    if len(data) < size:
        raise EOFError
    return data
