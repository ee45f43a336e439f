"""Slow work goes to worker processes, so that a bad input costs a worker and never the server."""

import copy
import os
import pickle
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple, ParamSpec, Protocol, Self, TypeVar, cast

from stepwell import limits
from stepwell._turns import Turns
from stepwell.documents.document import Document
from stepwell.documents.pictures import page_picture
from stepwell.documents.resume.model import Resume
from stepwell.documents.review._finding import Finding
from stepwell.documents.sizes import check_size
from stepwell.documents.worker import OcrWanted
from stepwell.errors import BadInput, TooLarge
from stepwell.workers._frames import receive, send
from stepwell.workers._pool import WorkerPool
from stepwell.workers._process import Worker, WorkerFailed, WorkerOutOfMemory, WorkerTimedOut

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_FILE_ADVICE = "Export it again as a simple PDF or DOCX, or paste its text."
# Several times an ordinary resume or posting, and a fraction of a second's work.
_SMALL_BYTES = 48 * limits.KB
# -P keeps the current folder, which may hold anything, off the import path.
_START = ["-P", "-c", "from stepwell.documents.worker import serve; serve()"]
# The cap is on processor time, as a worker gives way. One that hangs is ended by the clock.
_CLOCK_TIMES = 15


class _Cap(NamedTuple):
    seconds: float
    memory_bytes: int
    # For the refusal: what was too much, and what to do about it.
    what: str
    advice: str


class Run(Protocol):
    """`DocumentReader.run`, or `run_here`."""

    def __call__(
        self,
        function: Callable[Arguments, Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer: ...


def run_here(
    function: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    """For a caller that has no workers, and nobody to hold up."""
    return function(*args, **kwargs)


class DocumentReader:
    """Thread-safe. Call it outside any transaction, as it may have to wait its turn."""

    def __init__(
        self,
        workers: int = 2,
        *,
        seconds: float = limits.READ_SECONDS,
        memory_bytes: int = limits.READ_MEMORY_BYTES,
        idle_seconds: float = 300,
        stay_ready: bool = False,
    ) -> None:
        """With `stay_ready`, one worker for small work is kept however long it is idle."""
        self._owner, self._is_long = "", False
        self._cap = _Cap(seconds, memory_bytes, "This text", "Shorten it, and try again.")
        # Three queues, so that slow work never holds up the ordinary kind.
        self._small = _pool(workers, niceness=2, idle_seconds=idle_seconds, kept=int(stay_ready))
        self._large = _pool(workers, niceness=5, idle_seconds=idle_seconds)
        # The models are large, so their process is not kept.
        self._scans = _pool(1, niceness=5, idle_seconds=0)

    def for_student(
        self,
        student_id: str,
        *,
        seconds: float | None = None,
        memory_bytes: int | None = None,
        what: str | None = None,
        advice: str | None = None,
    ) -> Self:
        """The same workers, in this student's turn.

        Give `seconds` for work that is long however small its arguments: it queues with the large.
        `what` and `advice` word the refusal of work that passes a cap.
        """
        theirs, cap = copy.copy(self), self._cap
        theirs._owner, theirs._is_long = student_id, seconds is not None
        theirs._cap = _Cap(
            seconds or cap.seconds,
            memory_bytes or cap.memory_bytes,
            what or cap.what,
            advice or cap.advice,
        )
        return theirs

    def run(
        self,
        function: Callable[Arguments, Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        """Calls a module's own function in a worker. Arguments and result must pickle.

        A StepwellError is raised here as it was there, and TooLarge if the work passes a cap.
        """
        return self._call(partial(function, *args, **kwargs), self._cap)

    def read(self, data: bytes) -> Document:
        return self._open(_read, data)

    def read_resume(self, data: bytes) -> tuple[Document, Resume]:
        return self._open(_read_resume, data)

    def review(self, data: bytes, today: date, posting: str | None = None) -> list[Finding]:
        """A resume's findings, the weightiest first. `posting` is the text of its target."""
        return self._open(partial(_review, today, posting), data)

    def picture(self, data: bytes, number: int) -> bytes:
        """A PNG of one page, counted from 1, of a PDF or an image."""
        return self._open(partial(_picture, number), data)

    def close(self) -> None:
        for pool in (self._small, self._large, self._scans):
            pool.close()

    def _open(self, function: Callable[[bytes, bool], Answer], data: bytes) -> Answer:
        check_size(data)
        cap = self._cap._replace(what="This file", advice=_FILE_ADVICE)
        try:
            try:
                return self._call(partial(function, data, False), cap)
            except OcrWanted:
                cap = cap._replace(seconds=limits.OCR_SECONDS)
                return self._call(partial(function, data, True), cap, self._scans)
        except WorkerFailed:
            raise BadInput(
                f"This file could not be read, and may be damaged. {_FILE_ADVICE}"
            ) from None

    def _call(
        self, call: Callable[[], Answer], cap: _Cap, pool: WorkerPool[Worker] | None = None
    ) -> Answer:
        request = pickle.dumps(call)
        is_large = self._is_long or len(request) > _SMALL_BYTES
        pool = pool or (self._large if is_large else self._small)
        with pool.lend(self._owner) as worker:
            reply = _ask(worker, request, cap)
        # A worker is this program, run by this user, so its pickles are as trusted as our own.
        answer, refusal = pickle.loads(reply)
        if refusal:
            raise refusal
        return cast(Answer, answer)


def _pool(workers: int, *, niceness: int, idle_seconds: float, kept: int = 0) -> WorkerPool[Worker]:
    turns = Turns(
        workers,
        limits.READ_QUEUE,
        limits.READ_QUEUE_PER_STUDENT,
        places_each=1,
        when_over="What you sent earlier is still being read. Wait for that to end.",
        when_full="Many files are being read just now. Try again in a moment.",
    )
    start = partial(Worker, _START, os.environ, niceness)
    return WorkerPool(start, turns, kept=kept, idle_seconds=idle_seconds)


def _ask(worker: Worker, request: bytes, cap: _Cap) -> bytes:
    """Raises WorkerFailed if the worker dies. Its own words are on the standard error."""
    try:
        with worker.watched(_CLOCK_TIMES * cap.seconds, cap.seconds, cap.memory_bytes):
            send(worker.requests, request)
            return receive(worker.replies)
    except WorkerTimedOut:
        excess = f"took more than {cap.seconds:g} seconds to read"
    except WorkerOutOfMemory:
        excess = f"needs more than {limits.in_words(cap.memory_bytes)} of memory"
    raise TooLarge(f"{cap.what} {excess}. {cap.advice}")


def _read(data: bytes, ocr: bool) -> Document:
    from stepwell.documents.read import read_document

    return read_document(data, ocr=ocr)


def _read_resume(data: bytes, ocr: bool) -> tuple[Document, Resume]:
    from stepwell.documents.resume.parse import parse_resume

    document = _read(data, ocr)
    # As they would be after being stored: checked, and without the readers' working notes.
    resume = Resume.from_json(parse_resume(document).to_json())
    return Document.model_validate(document.model_dump()), resume


def _review(today: date, posting: str | None, data: bytes, ocr: bool) -> list[Finding]:
    from stepwell.documents.review._review import review_file

    return review_file(data, *_read_resume(data, ocr), today, posting)


def _picture(number: int, data: bytes, _ocr: bool) -> bytes:
    return page_picture(data, number)
