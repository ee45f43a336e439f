"""What plain counting can say about a student, when no model is there to reflect."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from stepwell.memory._tries import Try
from stepwell.skills.fit import Gap
from stepwell.text._wording import counted, in_prose

_SHOWN = 3
_FEWEST_FOR_A_HABIT = 2
_LONG_BREAK_DAYS = 14


@dataclass(frozen=True)
class History:
    times: Sequence[datetime]
    tries: Sequence[Try]
    verified: Sequence[str]
    practised: Sequence[str]
    gaps: Sequence[Gap]


def notice(history: History, now: datetime) -> str:
    if not history.times:
        return "Nothing yet. Add a resume and a posting, or try a problem, and ask again."
    parts = (_pace(history.times, now), _practice(history.tries), _skills(history))
    return "\n\n".join(filter(None, map(" ".join, parts)))


def _pace(times: Sequence[datetime], now: datetime) -> Iterator[str]:
    days, first = len({time.date() for time in times}), min(times)
    yield f"You have worked here on {counted(days, 'day')} since {first.day} {first:%B %Y}."
    if (away := (now - max(times)).days) >= _LONG_BREAK_DAYS:
        yield f"The last was {away} days ago."


def _practice(tries: Sequence[Try]) -> Iterator[str]:
    if not tries:
        return
    solved = {one.problem for one in tries if one.solved}
    unaided = {one.problem for one in tries if one.solved and not one.hints}
    counts = Counter(one.problem for one in tries)
    unhelped = f", {len(unaided)} with no hints" if unaided else ""
    yield (
        f"In your last {counted(len(tries), 'attempt')} you solved {len(solved)} of "
        f"{counted(len(counts), 'problem')}{unhelped}."
    )
    hardest, times = counts.most_common(1)[0]
    if times >= 3:
        outcome = "and solved it" if hardest in solved else "and it is still open"
        yield f"You tried {hardest} {times} times, {outcome}."
    for habit, seen in Counter(one.pattern for one in tries if one.pattern).most_common(1):
        if seen >= _FEWEST_FOR_A_HABIT:
            yield f"The habit that shows most is {habit.replace('_', ' ')}, in {seen} of them."


def _skills(history: History) -> Iterator[str]:
    if history.verified:
        yield f"You have verified {in_prose(history.verified, most=_SHOWN)}."
    if history.practised:
        yield f"You have practised {in_prose(history.practised, most=_SHOWN)}."
    if history.gaps:
        # Which comes next is the roadmap's to say: it also weighs prerequisites and failed exams.
        asked = [gap.skill for gap in history.gaps]
        yield f"Your targets still ask for {in_prose(asked, most=_SHOWN)}."
