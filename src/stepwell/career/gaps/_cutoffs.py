"""The firm conditions of a posting that rule a student out."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from stepwell.skills.eligibility_check import check_eligibility
from stepwell.skills.report import EligibilityCheck
from stepwell.skills.requirement import Condition

# A resume can show that these are met, but never that they are not.
_NEVER_UNMET = ("location", "work_permit", "language", "enrolment", "experience")


def bars_of(conditions: Iterable[Condition]) -> tuple[str, ...]:
    """Firm conditions as JSON without their wording, so that equal ones are checked once."""
    return tuple(
        each.model_dump_json(exclude={"quote"}, exclude_defaults=True)
        for each in conditions
        if each.importance == "required" and each.topic not in _NEVER_UNMET
    )


class Cutoffs:
    """One resume against many postings."""

    def __init__(self, resume: Mapping[str, Any] | None) -> None:
        self._resume = resume or {}
        self._unmet: dict[str, list[EligibilityCheck]] = {}

    def missed(self, conditions: Iterable[Condition]) -> list[EligibilityCheck]:
        return [check for bar in bars_of(conditions) for check in self.unmet(bar)]

    def unmet(self, bar: str) -> list[EligibilityCheck]:
        if bar not in self._unmet:
            checks = check_eligibility([Condition(quote="", **json.loads(bar))], self._resume)
            self._unmet[bar] = [check for check in checks if check.status == "unmet"]
        return self._unmet[bar]
