"""The problems on offer: the bundled ones, and a teacher's folder."""

import logging
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import get_args

from stepwell import content
from stepwell.errors import BadInput, NotFound
from stepwell.judge.problem import Difficulty, Problem, load_problem

BUNDLED = Path(content.__file__).resolve().parent / "problems"

_DIFFICULTIES = get_args(Difficulty)
_log = logging.getLogger(__name__)
# They never change, so every bank in a process shares them.
_load_bundled = cache(load_problem)


def problem_folders(folder: Path) -> list[Path]:
    """The problems in a folder, or the folder itself if it is one problem's."""
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder of problems. Check the path.")
    if _is_problem(folder):
        return [folder]
    return sorted(filter(_is_problem, folder.iterdir()))


def _is_problem(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("problem.toml", "statement.md"))


class ProblemBank:
    """Reads a problem when it is first wanted. A teacher's replaces a bundled one of its id."""

    def __init__(self, extra_dir: Path | None = None) -> None:
        sources = [BUNDLED, extra_dir] if extra_dir else [BUNDLED]
        self._folders = {
            folder.resolve().name: folder
            for source in sources
            for folder in problem_folders(source)
        }
        self._loaded: dict[str, Problem] = {}

    def get(self, id: str) -> Problem:
        if id not in self._folders:
            raise NotFound(f"There is no problem called {id[:80]!r}. Pick one from the list.")
        if id not in self._loaded:
            folder = self._folders[id]
            self._loaded[id] = (_load_bundled if folder.parent == BUNDLED else load_problem)(folder)
        return self._loaded[id]

    def __iter__(self) -> Iterator[Problem]:
        """Easiest first."""
        return iter(self._readable)

    def __len__(self) -> int:
        return len(self._readable)

    @cached_property
    def _readable(self) -> list[Problem]:
        problems = []
        for id in self._folders:
            try:
                problems.append(self.get(id))
            except BadInput as error:
                _log.warning("A problem is left out. %s", error)
        return sorted(problems, key=lambda p: (_DIFFICULTIES.index(p.difficulty), p.title.lower()))
