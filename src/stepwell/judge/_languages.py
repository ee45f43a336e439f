"""The languages on offer, found by their folders, and their preparation in the background."""

import logging
import threading
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from stepwell import limits
from stepwell.errors import BadInput, Busy, StepwellError, Unavailable
from stepwell.judge._language import Language, Machine, Readiness
from stepwell.judge.problem import Problem
from stepwell.text._wording import in_prose

_FOLDER = Path(__file__).parent / "languages"
_log = logging.getLogger(__name__)


@cache
def language_classes() -> dict[str, type[Language]]:
    """Python first, and then by name."""
    folders = (path.parent.name for path in _FOLDER.glob("*/_language.py"))
    found = [
        import_module(f"{__package__}.languages.{name}._language").LANGUAGE for name in folders
    ]
    found.sort(key=lambda language: (language.name != "python", language.name))
    return {language.name: language for language in found}


class Languages:
    def __init__(self, machine: Machine) -> None:
        self._all = {name: kind(machine) for name, kind in language_classes().items()}
        self._skills = {language.skill for language in self}
        self._waiting = threading.BoundedSemaphore(limits.SANDBOX_QUEUE)
        self._lock = threading.Lock()
        self._started: set[str] = set()
        self._failures: dict[str, str] = {}

    def __iter__(self) -> Iterator[Language]:
        return iter(self._all.values())

    def named(self, name: str) -> Language:
        if name not in self._all:
            raise BadInput(
                f"There is no language {name[:40]!r}. Use one of {', '.join(self._all)}."
            )
        return self._all[name]

    def suited_to(self, problem: Problem) -> list[Language]:
        return [language for language in self if language.suits(problem)]

    def choose(self, problem: Problem, name: str | None) -> Language:
        """With no name, the language of the problem's reference."""
        language = self.named(name or problem.language)
        if not language.suits(problem):
            labels = in_prose([each.label for each in self.suited_to(problem)], "or")
            raise BadInput(f"{problem.title} cannot be solved in {language.label}. Use {labels}.")
        return language

    def topics_of(self, problem: Problem) -> list[str]:
        """Its skills, without any language."""
        return [skill for skill in dict.fromkeys(problem.skills) if skill not in self._skills]

    def skills_shown(self, problem: Problem, language: Language) -> list[str]:
        """What a solve is evidence of: the language that was used, and then the topics."""
        return [language.skill, *self.topics_of(problem)]

    def readiness(self, language: Language) -> Readiness:
        now = language.readiness()
        if now.state != "unprepared":
            return now
        with self._lock:
            if language.name in self._started:
                return Readiness(state="preparing", message="Starting.", progress=0)
            return Readiness(
                state=now.state, message=self._failures.get(language.name, now.message)
            )

    def wait_for(self, language: Language) -> None:
        """Before taking a turn, so that the other languages keep their workers."""
        now = language.readiness()
        if now.state == "unavailable":
            raise Unavailable(now.message)
        if now.state == "ready":
            language.prepare()
            return
        if not self._waiting.acquire(blocking=False):
            raise Busy(f"{language.label} is still being prepared. Try again in a minute.", 60)
        try:
            language.prepare()
        finally:
            self._waiting.release()

    def start_preparing(self, language: Language) -> None:
        """Returns at once."""

        def prepare() -> None:
            try:
                language.prepare()
            except StepwellError as error:
                _log.warning("%s could not be prepared. %s", language.label, error)
                self._failures[language.name] = str(error)
            finally:
                with self._lock:
                    self._started.discard(language.name)

        with self._lock:
            if language.name in self._started or language.readiness().state != "unprepared":
                return
            self._started.add(language.name)
            self._failures.pop(language.name, None)
        threading.Thread(target=prepare, name="language-preparation", daemon=True).start()
