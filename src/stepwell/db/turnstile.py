"""Lets only a few threads work with the database at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Turnstile:
    """A transaction is mostly Python, and gives up the interpreter at every query.

    Many at once fight over it, and finish later than if they had queued. So only `width` are let
    in. One that holds up the queue for `patience` seconds is slow or waiting for a lock: it goes
    on, but its place passes to the next.
    """

    def __init__(self, width: int, patience: float) -> None:
        self._width = width
        self._patience = patience
        self._front_of_queue = threading.Lock()
        self._someone_left = threading.Condition()
        # Thread ids, longest inside first.
        self._inside: list[int] = []

    @contextmanager
    def turn(self) -> Iterator[None]:
        me = threading.get_ident()
        if me in self._inside:
            yield
            return
        with self._front_of_queue, self._someone_left:
            if not self._someone_left.wait_for(self._has_room, self._patience):
                del self._inside[0]
            self._inside.append(me)
        try:
            yield
        finally:
            with self._someone_left:
                if me in self._inside:
                    self._inside.remove(me)
                    self._someone_left.notify()

    def _has_room(self) -> bool:
        return len(self._inside) < self._width
