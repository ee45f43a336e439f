"""The one detector: from an attempt and those before it to observations."""

import math
from collections.abc import Sequence
from itertools import filterfalse, takewhile

from stepwell.mentor.patterns.pattern import Observation
from stepwell.mentor.patterns.signals import WRONG_ANSWER, Signals
from stepwell.mentor.wording import duration
from stepwell.text._wording import counted, listed, with_article

FIRES_AT = 0.4
HASTY_SECONDS = 15
QUICK_SECONDS = 30
FEW_EDITS = 2
SMALL_EDITS = 5
SMALL_LINES = 3
REPEATS = 3
SLIPS = ("NameError", "UnboundLocalError", "AttributeError")
# The seconds and edits past which one attempt is far more than its difficulty calls for.
LABOURED = {"easy": (600, 20), "medium": (1200, 40), "hard": (2400, 70)}


def detect(
    attempt: Signals, tries: Sequence[Signals] = (), elsewhere: Sequence[Signals] = ()
) -> list[Observation]:
    """Strongest first.

    `tries` are the failures on this problem that led up to the attempt, oldest first, and
    `elsewhere` the latest attempts on other problems.
    """
    if tries and _is_resent(attempt):
        # It says nothing new of how the student works, only what the code still gets wrong.
        seen = _boundary_weakness(attempt, ())
        return [seen] if seen else []
    tries = [*tries[:1], *filterfalse(_is_resent, tries[1:])]
    # In this order each explains the next: haste or labour says why a case was missed.
    found = [
        _guessing(attempt, tries),
        _rushing(attempt, tries),
        _overthinking(attempt),
        _boundary_weakness(attempt, tries),
        _concept_gap(attempt, tries, elsewhere),
    ]
    ranked: list[Observation] = []
    ceiling = 1.0
    for seen in filter(None, found):
        confidence = round(min(seen.confidence, ceiling), 2)
        ranked.append(seen.model_copy(update={"confidence": confidence}))
        ceiling = confidence * 0.8
    return ranked


def _is_resent(attempt: Signals) -> bool:
    """The same code again with no work between, as after a reload or a lost reply."""
    return attempt.lines_changed == 0 and not attempt.effort.edits


def _is_quick(attempt: Signals) -> bool:
    # Code pasted whole was written somewhere else, in a time that is not known.
    if attempt.effort.pastes and (attempt.lines_changed or 0) > SMALL_LINES:
        return False
    return attempt.effort.seconds is not None and attempt.effort.seconds <= QUICK_SECONDS


def _got_closer(attempt: Signals, tries: Sequence[Signals]) -> bool:
    """Real progress, not a case or two passed by luck."""
    earlier = [tried.passed for tried in tries if tried.parses]
    gain = attempt.passed - max(earlier, default=attempt.passed)
    return gain > 0 and attempt.passed * 2 > attempt.total


def _rushing(attempt: Signals, tries: Sequence[Signals]) -> Observation | None:
    seconds, edits = attempt.effort.seconds, attempt.effort.edits
    if attempt.solved or seconds is None or not _is_quick(attempt) or _got_closer(attempt, tries):
        return None
    few_edits = edits is not None and edits <= FEW_EDITS
    if seconds >= HASTY_SECONDS and not few_edits:
        return None
    weight = 0.3 * (seconds < HASTY_SECONDS) + 0.2 * few_edits
    if not attempt.parses:
        fault = "did not compile" if attempt.error_type == "CompileError" else "had a syntax error"
        weight += 0.5
    elif attempt.error_type in SLIPS:
        weight, fault = weight + 0.2, f"stopped with {with_article(str(attempt.error_type))}"
    elif attempt.passed < attempt.total:
        fault = f"passed {attempt.passed} of {counted(attempt.total, 'case')}"
    else:
        fault = "was not accepted"
    if weight < FIRES_AT:
        return None
    work = duration(seconds) + ("" if edits is None else f" and {counted(edits, 'edit')}")
    return Observation(
        pattern="rushing",
        confidence=weight,
        evidence=f"You submitted after {work}, and the code {fault}.",
    )


def _is_small(attempt: Signals) -> bool:
    edits, lines = attempt.effort.edits, attempt.lines_changed
    return (edits is not None and edits <= SMALL_EDITS) or (
        lines is not None and lines <= SMALL_LINES
    )


def _guessing(attempt: Signals, tries: Sequence[Signals]) -> Observation | None:
    if attempt.solved or not attempt.parses or not _is_small(attempt):
        return None
    if _got_closer(attempt, tries):
        return None
    streak = list(takewhile(_is_quick, reversed([*tries, attempt])))
    guesses = sum(tried.parses for tried in streak)
    if guesses < 2:
        return None
    confidence = 0.65 + 0.1 * (guesses - 2) - 0.1 * (len(streak) - guesses)
    slowest = max(tried.effort.seconds or 0 for tried in streak)
    return Observation(
        pattern="guessing",
        confidence=min(0.95, max(0.55, confidence)),
        evidence=f"{len(streak)} tries in a row took {duration(slowest)} or less, and this small "
        f"change got no closer: {attempt.passed} of {counted(attempt.total, 'case')} passed.",
    )


def _overthinking(attempt: Signals) -> Observation | None:
    seconds, edits = attempt.effort.seconds, attempt.effort.edits
    long, many = LABOURED[attempt.difficulty]
    if seconds is None or edits is None or seconds < long or edits < many:
        return None
    doublings = min(1, math.log2(seconds / long)) + min(1, math.log2(edits / many))
    # Work that ended in a solve was not wasted, so it weighs less.
    confidence = (0.4 if attempt.solved else 0.6) + 0.15 * doublings
    return Observation(
        pattern="overthinking",
        confidence=confidence,
        evidence=f"You worked for {duration(seconds)} and made {edits} edits before submitting, "
        f"which is a lot for {with_article(attempt.difficulty)} problem.",
    )


def _boundary_weakness(attempt: Signals, tries: Sequence[Signals]) -> Observation | None:
    if not attempt.only_edges_fail:
        return None
    before = sum(tried.only_edges_fail for tried in tries)
    return Observation(
        pattern="boundary_weakness",
        confidence=min(0.9, 0.6 + 0.1 * before),
        evidence="Every ordinary case passed. What failed was at the edges: "
        f"{'; '.join(attempt.failed_edges[:3])}.",
    )


def _is_considered(attempt: Signals) -> bool:
    """What goes wrong in seconds, or in a time not known, says nothing about understanding."""
    unhurried = attempt.effort.seconds is not None and not _is_quick(attempt)
    return unhurried and not attempt.solved and not attempt.only_edges_fail


def _concept_gap(
    attempt: Signals, tries: Sequence[Signals], elsewhere: Sequence[Signals]
) -> Observation | None:
    if not _is_considered(attempt):
        return None
    considered = list(filter(_is_considered, tries))
    reasons = []
    confidence = 0.3
    if attempt.parses and attempt.passed == 0:
        blanks = 1 + sum(tried.parses and tried.passed == 0 for tried in considered)
        confidence += 0.15 * min(blanks, 3)
        reasons.append("no case passed" + (f" in {blanks} tries" if blanks > 1 else ""))
    # Typos and plain wrong answers on different problems have no cause in common.
    if attempt.parses and attempt.mistake != WRONG_ANSWER:
        considered += filter(_is_considered, elsewhere)
    repeats = 1 + sum(tried.mistake == attempt.mistake for tried in considered)
    if repeats >= REPEATS and not _got_closer(attempt, tries):
        confidence += 0.1 * repeats
        reasons.append(f"the same kind of mistake has come {repeats} times ({attempt.mistake})")
    if not reasons:
        return None
    evidence = listed(reasons)
    return Observation(
        pattern="concept_gap",
        confidence=min(0.9, confidence),
        evidence=f"{evidence[0].upper()}{evidence[1:]}.",
    )
