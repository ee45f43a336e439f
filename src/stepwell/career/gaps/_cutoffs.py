"""The firm conditions of a posting that rule a student out."""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from stepwell.skills.eligibility_check import check_eligibility
from stepwell.skills.report import EligibilityCheck
from stepwell.skills.requirement import Condition

# A resume can show that these are met, but never that they are not.
_NEVER_UNMET = ("location", "work_permit", "language", "experience")


def bars_of(conditions: Iterable[Condition]) -> tuple[str, ...]:
    """Firm conditions as JSON without their wording, so that equal ones are checked once."""
    return tuple(
        each.model_dump_json(exclude={"quote"}, exclude_defaults=True)
        for each in conditions
        if each.importance == "required" and each.topic not in _NEVER_UNMET
    )


class Cutoffs:
    """One resume against many postings."""

    def __init__(self, resume: Mapping[str, Any] | None, today: date) -> None:
        self._resume, self._today = resume or {}, today
        self._unmet: dict[str, list[EligibilityCheck]] = {}

    def missed(self, conditions: Iterable[Condition]) -> list[EligibilityCheck]:
        return [check for bar in bars_of(conditions) for check in self.unmet(bar)]

    def unmet(self, bar: str) -> list[EligibilityCheck]:
        if bar not in self._unmet:
            condition = Condition(quote="", **json.loads(bar))
            checks = check_eligibility([condition], self._resume, today=self._today)
            self._unmet[bar] = [check for check in checks if check.status == "unmet"]
        return self._unmet[bar]
