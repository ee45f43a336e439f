"""The process that `reader` starts: it makes one pickled call after another."""

import os
import pickle
import signal
import sys
import traceback

from stepwell.errors import StepwellError, Unavailable
from stepwell.workers._frames import receive, send


class OcrWanted(Exception):
    """The file needs OCR, which was not allowed on this attempt."""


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
        # Not left to `exit`, which may close the pipe first, and so have this process killed.
        print(type(bug).__name__, file=sys.stderr, flush=True)
        sys.exit(1)


def serve() -> None:
    # Ctrl+C is for the parent; this process ends when its input closes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must not get into the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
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
