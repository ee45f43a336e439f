"""Slow work that a transaction turns out to need, such as finding the skills of a changed resume.

The transaction is rolled back, a worker does the work, and the transaction is run again. An answer
is filed under its arguments, so the second run takes it only if what it read has not changed.
"""

import hashlib
import pickle
import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar, cast

from pydantic_core import to_json

from stepwell import limits

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_KEPT_BYTES = 32 * limits.MB


class WorkNeeded(BaseException):
    """No handler on the way out of the transaction is meant to catch it."""

    def __init__(self, key: bytes, call: Callable[[], object]) -> None:
        self.key, self.call = key, call


class RecentAnswers:
    """Thread-safe. Most pages need what the last one did, and so wait for no worker."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._answers: OrderedDict[tuple[str, bytes], bytes] = OrderedDict()
        self._size = 0

    def get(self, student_id: str, key: bytes) -> bytes | None:
        with self._lock:
            if answer := self._answers.get((student_id, key)):
                self._answers.move_to_end((student_id, key))
            return answer

    def keep(self, student_id: str, key: bytes, answer: bytes) -> None:
        with self._lock:
            self._size += len(answer) - len(self._answers.get((student_id, key), b""))
            self._answers[student_id, key] = answer
            while self._size > _KEPT_BYTES:
                self._size -= len(self._answers.popitem(last=False)[1])

    def drop(self, student_id: str) -> None:
        with self._lock:
            for theirs in [each for each in self._answers if each[0] == student_id]:
                self._size -= len(self._answers.pop(theirs))


class SlowWork:
    """For one action of one student. Unless it can be run again, the work is done on the spot."""

    def __init__(
        self, student_id: str, recent: RecentAnswers | None = None, *, reruns: bool = False
    ) -> None:
        self.reruns = reruns
        self._student_id, self._recent = student_id, recent or RecentAnswers()
        # Pickled, so that no caller can change what the next is given.
        self._own: dict[bytes, bytes] = {}

    def __call__(
        self,
        function: Callable[Arguments, Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        """`function` is a module's own and pure, and its arguments can be written as JSON."""
        name = function.__module__, function.__qualname__
        key = hashlib.sha256(to_json([name, args, kwargs], bytes_mode="base64")).digest()
        if answer := self._own.get(key) or self._recent.get(self._student_id, key):
            return cast(Answer, pickle.loads(answer))
        if self.reruns:
            raise WorkNeeded(key, partial(function, *args, **kwargs))
        return function(*args, **kwargs)

    def learn(self, key: bytes, answer: object) -> None:
        self._own[key] = pickle.dumps(answer)
        self._recent.keep(self._student_id, key, self._own[key])
