"""Which gaps come first, and why."""

from collections.abc import Callable, Collection, Mapping, Sequence

from stepwell.skills.fit import WEIGHT, Gap
from stepwell.text._wording import counted


def order_gaps(
    gaps: Sequence[Gap],
    prerequisites: Callable[[str], Collection[str]],
    unlocks: Mapping[str, int],
    promising: Callable[[str], bool],
) -> list[str]:
    """By importance, then targets, then internships unlocked; each after the gaps it builds on.

    Among equals, a `promising` skill (one that Stepwell can teach and examine) goes first.
    """
    ranked = sorted(
        gaps,
        key=lambda gap: (
            -WEIGHT[gap.importance],
            -gap.targets,
            -unlocks.get(gap.skill, 0),
            not promising(gap.skill),
        ),
    )
    skills = [gap.skill for gap in ranked]
    ordered: list[str] = []
    seen: set[str] = set()

    def place(skill: str) -> None:
        if skill not in seen:
            seen.add(skill)
            needed = prerequisites(skill)
            for other in skills:
                if other in needed:
                    place(other)
            ordered.append(skill)

    for skill in skills:
        place(skill)
    return ordered


def present_steps(
    queue: Sequence[str], begun: Collection[str], cannot_wait: Collection[str], places: int
) -> list[str]:
    """Begun steps keep their places, and the head of the queue takes those that are left."""
    chosen = {skill for skill in queue if skill in begun}
    chosen.update(skill for skill in queue[:1] if skill in cannot_wait)
    waiting = [skill for skill in queue if skill not in chosen]
    chosen.update(waiting[: max(places - len(chosen), 0)])
    return [skill for skill in queue if skill in chosen]


def explain_place(gap: Gap, asked_by: Sequence[str], leads_to: Sequence[str], unlocks: int) -> str:
    verb = "requires" if gap.importance == "required" else "prefers"
    if len(asked_by) > 1:
        reasons = [f"{len(asked_by)} of your targets ask for {gap.skill}."]
    else:
        reasons = [f"{asked_by[0]} {verb} {gap.skill}."]
    if gap.alternatives:
        reasons.append(f"{' or '.join(gap.alternatives[:3])} would do instead.")
    if leads_to:
        reasons.append(f"It comes before {' and '.join(leads_to[:2])}, which you also need.")
    if unlocks:
        reasons.append(f"It would make you a match for {counted(unlocks, 'more internship')}.")
    return " ".join(reasons)
