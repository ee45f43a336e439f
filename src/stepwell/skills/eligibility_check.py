"""Holds a posting's conditions against a resume."""

from collections.abc import Mapping, Sequence
from typing import Any

from stepwell.skills.report import EligibilityCheck
from stepwell.skills.requirement import Condition


def check_eligibility(
    conditions: Sequence[Condition], resume: Mapping[str, Any]
) -> list[EligibilityCheck]:
    return [
        EligibilityCheck(topic=c.topic, status="unknown", quote=c.quote, explanation="")
        for c in conditions
    ]
