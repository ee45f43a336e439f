"""The process that `pool` starts: it makes one pickled call after another."""

import os
import pickle
import signal
import struct
import sys
import traceback
from contextlib import suppress
from typing import IO

from stepwell.errors import StepwellError, Unavailable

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


def _give_way(niceness: int) -> None:
    """So that the web process wins the cores."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def _answer(request: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(request)(), None))
    except (StepwellError, OcrWanted) as refusal:
        return pickle.dumps((None, refusal))
    except ImportError as error:
        # The installation is at fault, so the student must not be told that their file is.
        traceback.print_exc()
        broken = Unavailable(f"A part of Stepwell could not start: {error}. Install it again.")
        return pickle.dumps((None, broken))
    except Exception as bug:
        # Its message may quote a student, which the logs never do.
        traceback.print_tb(bug.__traceback__)
        sys.exit(type(bug).__name__)


def serve(niceness: int = 0) -> None:
    # Ctrl+C is for the parent; this process ends when its input closes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must not get into the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if niceness:
        # A system that refuses still gets its work done.
        with suppress(Exception):
            _give_way(niceness)
    while True:
        try:
            request = receive(sys.stdin.buffer)
        except EOFError:
            return
        reply = _answer(request)
        try:
            send(replies, reply)
        except OSError:
            return
        # An idle worker holds nobody's text.
        del request, reply
