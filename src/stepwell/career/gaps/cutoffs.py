"""The firm conditions of a posting that rule a student out."""

from collections.abc import Iterable, Mapping
from typing import Any

from stepwell.skills.eligibility_check import check_eligibility
from stepwell.skills.requirement import Condition

# A resume can show that these are met, but never that they are not.
_NEVER_UNMET = ("location", "work_permit", "language")


def bars_of(conditions: Iterable[Condition]) -> tuple[str, ...]:
    """Firm conditions as JSON without their wording, so that equal ones are checked once."""
    return tuple(
        each.model_copy(update={"quote": ""}).model_dump_json(exclude_defaults=True)
        for each in conditions
        if each.importance == "required" and each.topic not in _NEVER_UNMET
    )


class Cutoffs:
    """One resume against many postings."""

    def __init__(self, resume: Mapping[str, Any] | None) -> None:
        self._resume = resume or {}
        self._reasons: dict[str, list[str]] = {}

    def missed(self, conditions: Iterable[Condition]) -> list[str]:
        return [reason for bar in bars_of(conditions) for reason in self.reasons(bar)]

    def reasons(self, bar: str) -> list[str]:
        if bar not in self._reasons:
            checks = check_eligibility([Condition.model_validate_json(bar)], self._resume)
            self._reasons[bar] = [check.explanation for check in checks if check.status == "unmet"]
        return self._reasons[bar]
