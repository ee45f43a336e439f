"""What the mentor remembers. projections.py turns these into its tables."""

from collections.abc import Sequence
from datetime import date
from typing import cast

from pydantic import Field

from stepwell.judge.judgement import Judgement
from stepwell.llm.model import MadeBy
from stepwell.memory.event import E, Event
from stepwell.memory.memory import event_of
from stepwell.memory.tables import StoredEvent
from stepwell.mentor.findings._praise import Praise
from stepwell.mentor.patterns.pattern import APPROACHES, Observation, Pattern
from stepwell.mentor.patterns.signals import Signals
from stepwell.mentor.wording import clipped
from stepwell.text._wording import counted, listed

RUNGS = ("a nudge", "where it fails", "the concept", "an outline")


def stored_as(_kind: type[E], row: StoredEvent) -> E:
    return cast(E, event_of(row))


class _OnProblem(Event):
    problem_id: str
    title: str

    def about_problem(self) -> str:
        return self.problem_id


class AttemptJudged(_OnProblem):
    """It holds all that its projections need, so a replay does not depend on the problem bank."""

    milestone = "practised"

    skills: list[str]
    prerequisite: str | None = None
    problem_rating: float = Field(ge=-20, le=20)
    number: int
    # The date on the student's own clock.
    day: date
    code: str
    judgement: Judgement
    signals: Signals
    patterns: list[Observation]
    stumbles: dict[str, str] = Field(default_factory=dict)
    encouragement: str | None = None
    offer_help: bool = False
    praise: Praise | None = None
    # The language's label, unless it is the problem's own. Its skill is the first of `skills`.
    written_in: str | None = None
    # The first attempt, made after taking the opening hint.
    hinted_first: bool = False
    after_editorial: bool = False

    @property
    def other_language(self) -> str | None:
        """Its language, unless that is the problem's own."""
        return self.signals.language if self.written_in else None

    @property
    def help_taken(self) -> int:
        """In hints. The editorial is worth more than the whole ladder."""
        return max(self.signals.hints_used, (len(RUNGS) + 1) * self.after_editorial)

    @property
    def solve_in_words(self) -> str:
        hints = self.signals.hints_used
        helped = counted(hints, "hint") if hints else "no hints"
        how = "after reading its editorial" if self.after_editorial else f"with {helped}"
        return f"Solved {self.title} ({self.signals.difficulty}){self._in_language} {how}"

    @property
    def _in_language(self) -> str:
        return f" in {self.written_in}" if self.written_in else ""

    def sentence(self) -> str:
        return self.told_with(self.patterns)

    def told_with(self, patterns: Sequence[Observation]) -> str:
        signals = self.signals
        if signals.solved:
            return f"{self.solve_in_words}, on attempt {self.number}."
        words = f"Tried {self.title}{self._in_language}"
        words += f" and passed {signals.passed} of {signals.total} cases."
        if signals.language and signals.passed == signals.total:
            words = f"{words[:-1]}, but not the generated inputs."
        words += f" Mistake: {signals.mistake}."
        if signals.only_edges_fail:
            words += f" Failed on {listed(signals.failed_edges[:3])}."
        if patterns:
            words += f" It looked like {APPROACHES[patterns[0].pattern].title.lower()}."
        return words

    def about_skills(self) -> Sequence[str]:
        return self.skills


class PatternDismissed(_OnProblem):
    attempt_id: str
    pattern: Pattern
    reason: str = ""

    def sentence(self) -> str:
        said = (
            f"Said that an attempt at {self.title} was not {APPROACHES[self.pattern].title.lower()}"
        )
        return f"{said}: {self.reason}" if self.reason else f"{said}."


class GaveUp(_OnProblem):
    topics: list[str]
    attempts: int = Field(ge=0)

    def sentence(self) -> str:
        when = (
            f"after {counted(self.attempts, 'attempt')}" if self.attempts else "before an attempt"
        )
        return f"Gave up on {self.title} {when}, and read its editorial."

    def about_skills(self) -> Sequence[str]:
        return self.topics


class HintGiven(_OnProblem):
    # Empty for a hint that was taken before any attempt.
    attempt_id: str
    level: int = Field(ge=1, le=len(RUNGS))
    text: str
    pattern: Pattern | None
    made_by: MadeBy

    def sentence(self) -> str:
        return f"Took hint {self.level} on {self.title} ({RUNGS[self.level - 1]})."


class MentorAsked(_OnProblem):
    question: str
    answer: str

    def sentence(self) -> str:
        return f"Asked the mentor about {self.title}: {clipped(self.question, 300)}"
