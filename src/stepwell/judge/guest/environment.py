"""Makes the guest feel like an ordinary Python, and fail in plain words where it cannot be one."""

import builtins
import functools
import importlib
import io
import itertools
import os
import random
import sys
import time
import warnings
from typing import Any, NoReturn

RECURSION_LIMIT = 110_000
_PRINT = print

# The guest has no files, so only what is imported while the image is built can be imported later.
MODULES = """
    __future__ _strptime abc annotationlib array base64 bisect calendar cmath collections
    collections.abc contextlib copy dataclasses datetime decimal difflib encodings.ascii
    encodings.latin_1 encodings.unicode_escape encodings.utf_16 enum fractions functools graphlib
    hashlib heapq inspect io itertools json keyword math numbers operator pprint queue random re
    statistics string struct textwrap time traceback types typing unicodedata weakref
"""


class InputNotAvailable(BaseException):
    """Not an `Exception`, so that a loop which asks again after an error still ends."""


class OutputLimit(BaseException):
    pass


class Output(io.TextIOBase):
    """Stands in for standard output and standard error."""

    def __init__(self) -> None:
        self.start(None)

    def start(self, limit: int | None) -> None:
        """Forget what was printed. With no limit, what follows is thrown away."""
        self.parts: list[str] = []
        self.room = limit
        self.flooded = False

    def write(self, text: str) -> int:
        if self.room is not None:
            self.parts.append(text[: self.room])
            if len(text) > self.room:
                self.room, self.flooded = 0, True
                raise OutputLimit
            self.room -= len(text)
        return len(text)


def _no_input(*_: object) -> NoReturn:
    raise InputNotAvailable


def print_only_to_files(*values: object, file: Any = None, **options: Any) -> None:
    if file not in (None, sys.stdout, sys.stderr):
        _PRINT(*values, file=file, **options)


class _NoInput:
    read = readline = readlines = __iter__ = staticmethod(_no_input)
    buffer = property(lambda self: self)


def prepare() -> None:
    for name in MODULES.split():
        importlib.import_module(name)
    _use_pure_python_cache()
    _use_counting_clock()
    _use_fixed_seed()
    warnings.simplefilter("ignore")
    os.environ.clear()
    vars(builtins).update(input=_no_input, exit=sys.exit, quit=sys.exit)
    sys.setrecursionlimit(RECURSION_LIMIT)
    vars(sys).update(
        stdin=_NoInput(),
        # The guest is 32-bit, and students use maxsize as infinity.
        maxsize=2**63 - 1,
        setrecursionlimit=lambda limit: None,
    )


def seal() -> None:
    """Turn what would trap into exceptions. The image's own build still needs its files."""
    if sys.meta_path:
        sys.meta_path.clear()
        sys.addaudithook(_refuse_files)


def _refuse_files(event: str, _: object) -> None:
    # The compiler too opens a file, to quote the line of a syntax error.
    if event == "open":
        raise PermissionError("the sandbox has no files")


def _use_pure_python_cache() -> None:
    """The C wrapper of `functools.cache` runs out of C stack a few hundred calls deep."""
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    pure: dict[str, Any] = {"__name__": "functools"}
    exec(functools.__loader__.get_code("functools"), pure)  # type: ignore[union-attr]
    sys.modules["_functools"] = accelerator
    vars(functools)["_lru_cache_wrapper"] = pure["_lru_cache_wrapper"]


def _use_counting_clock() -> None:
    """Timing code keeps working, and the same code still gets the same result."""
    milliseconds = itertools.count(1)
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, lambda: next(milliseconds) / 1000)
        setattr(time, f"{name}_ns", lambda: next(milliseconds) * 1_000_000)
    vars(time)["sleep"] = lambda seconds: None


def _use_fixed_seed() -> None:
    """There is no source of entropy, so seeding with nothing would trap."""
    seed = random.Random.seed

    def seed_repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, 0 if a is None else a, version)

    random.Random.seed = seed_repeatably  # type: ignore[method-assign]
    vars(random)["seed"] = vars(random)["_inst"].seed
    random.seed()
