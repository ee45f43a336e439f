"""Who may sit a drive. A fact that is missing never counts for or against a student."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from stepwell.college._fields import Name
from stepwell.college.records._record import FACTS, MARKS, Record, in_words, parts_of
from stepwell.skills._branches import FAMILY_OF
from stepwell.text._wording import counted, in_prose

Eligibility = Literal["eligible", "not_eligible", "unknown"]
ELIGIBILITY: dict[Eligibility, str] = {
    "eligible": "Eligible",
    "unknown": "Unknown",
    "not_eligible": "Not eligible",
}
_Year = Annotated[int, Field(ge=1990, le=2200)]
_Branches = Annotated[list[Name], Field(max_length=200)]
_Finding = tuple[Literal["not_eligible", "unknown", "missing"], str]


class Cutoff(BaseModel):
    """A student is held to the one that is on their own scale."""

    points: float | None = Field(None, gt=0, le=10)
    out_of: float = Field(10, ge=4, le=10)
    percent: float | None = Field(None, gt=0, le=100)

    @property
    def marks(self) -> list[tuple[float, float]]:
        both = (self.points, self.out_of), (self.percent, 100)
        return [(least, scale) for least, scale in both if least]


class OfferPolicy(BaseModel):
    most_offers: int | None = Field(None, ge=1, le=20, description="With so many, they stop.")
    unless_pay_times: float | None = Field(
        None, ge=1, le=20, description="Unless this drive pays so many times their best."
    )


class DriveRules(BaseModel):
    branches: _Branches = Field([], description="With none, every branch but the barred.")
    barred: _Branches = []
    earliest_year: _Year | None = None
    latest_year: _Year | None = None
    cgpa: Cutoff = Cutoff()
    class_x: Cutoff = Cutoff()
    class_xii: Cutoff = Cutoff()
    most_backlogs: int | None = Field(None, ge=0, le=99)
    counts_cleared: bool = False
    offers: OfferPolicy = OfferPolicy()

    @model_validator(mode="after")
    def _years_in_order(self) -> Self:
        if (self.earliest_year or 0) > (self.latest_year or 9999):
            raise ValueError("the first year of passing is after the last")
        return self


class Verdict(NamedTuple):
    eligibility: Eligibility
    reasons: list[str]


class Gate:
    """One drive's rules, made ready for a whole cohort."""

    def __init__(self, rules: DriveRules, pay: float | None) -> None:
        self.rules, self._pay = rules, pay
        cutoffs = {name: getattr(rules, name).marks for name in MARKS}
        # By fact, then by scale, the least that will do.
        self._cutoffs = {
            n: {s: least for least, s in marks} for n, marks in cutoffs.items() if marks
        }
        self._for_branch = cache(self.against_branch)

    def eligibility(self, record: Record, offers: Sequence[float | None] = ()) -> Eligibility:
        """As `verdict`, but it stops at the first rule that is against them."""
        found: Eligibility = "eligible"
        for kind, _ in self._findings(record, offers):
            if kind == "not_eligible":
                return kind
            found = "unknown"
        return found

    def verdict(self, record: Record, offers: Sequence[float | None] = ()) -> Verdict:
        """`offers` has the pay of each that the student holds from another drive."""
        found = list(self._findings(record, offers))
        if against := [reason for kind, reason in found if kind == "not_eligible"]:
            return Verdict("not_eligible", against)
        missing = [reason for kind, reason in found if kind == "missing"]
        doubts = [f"Not on record: {', '.join(missing)}."] if missing else []
        doubts += [reason for kind, reason in found if kind == "unknown"]
        return Verdict("unknown" if found else "eligible", doubts)

    def in_words(self, pay_unit: str) -> list[str]:
        rules, policy = self.rules, self.rules.offers
        barred = [] if rules.branches else rules.barred
        unless = f", unless this pays {policy.unless_pay_times or 0:g} times their best"
        lines = [
            rules.branches and f"Branch: {', '.join(rules.branches)}",
            barred and f"Any branch but {in_prose(barred, 'or')}",
            self._years and f"Passing out {self._years}",
            *(f"{FACTS[name]}: {self._least(name)} or more" for name in self._cutoffs),
            rules.most_backlogs is not None and self._backlogs.capitalize(),
            policy.most_offers
            and f"Not for those who hold {counted(policy.most_offers, 'offer')}"
            + unless * bool(policy.unless_pay_times),
            self._pay and f"Pay: {self._pay:g} {pay_unit}",
        ]
        return [line for line in lines if isinstance(line, str) and line]

    def against_branch(self, branch: str) -> _Finding | None:
        taken, barred, parts = self.rules.branches, self.rules.barred, parts_of(branch)
        if branch in taken:
            return None
        is_barred = branch in barred or (not taken and not parts.isdisjoint(barred))
        if not is_barred and (not taken or not parts.isdisjoint(taken)):
            return None
        if is_barred or not parts.isdisjoint(FAMILY_OF):
            return "not_eligible", f"It is not open to {branch}."
        return "unknown", f"The rules do not say whether {branch} counts."

    def _findings(self, record: Record, offers: Sequence[float | None]) -> Iterator[_Finding]:
        rules = self.rules
        if rules.branches or rules.barred:
            if "branch" not in record:
                yield _missing("branch")
            elif finding := self._for_branch(record["branch"]):
                yield finding
        if rules.earliest_year or rules.latest_year:
            if (year := record.get("year")) is None:
                yield _missing("year")
            elif not (rules.earliest_year or year) <= year <= (rules.latest_year or year):
                yield "not_eligible", f"Passes out in {year}, not {self._years}."
        for name, least in self._cutoffs.items():
            if (held := record.get(name)) is None:
                yield _missing(name)
            elif held[0] < least.get(held[1], math.inf):
                yield self._against_mark(name, held)
        if rules.most_backlogs is not None:
            yield from self._against_backlogs(record, rules.most_backlogs)
        if offers:
            yield from self._against_offers(offers)

    def _against_mark(self, name: str, held: list[float]) -> _Finding:
        theirs = f"{FACTS[name]} is {in_words(name, held)}"
        if least := self._cutoffs[name].get(held[1]):
            return "not_eligible", f"{theirs}, under {in_words(name, (least, held[1]))}."
        return "unknown", f"{theirs}, and the rule is {self._least(name)}: another scale."

    def _against_backlogs(self, record: Record, most: int) -> Iterator[_Finding]:
        active, ever = record.get("backlogs"), record.get("all_backlogs")
        if self.rules.counts_cleared:
            fact, count, is_known = "all_backlogs", max(active or 0, ever or 0), ever is not None
        else:
            is_known = active is not None or (ever is not None and ever <= most)
            fact, count = "backlogs", active or 0
        if count > most:
            yield "not_eligible", f"{counted(count, 'backlog')}, and it allows {self._backlogs}."
        elif not is_known:
            yield _missing(fact)

    def _against_offers(self, offers: Sequence[float | None]) -> Iterator[_Finding]:
        policy, held = self.rules.offers, f"{counted(len(offers), 'offer')} in hand"
        if not policy.most_offers or len(offers) < policy.most_offers:
            return
        best = max(pay or 0 for pay in offers)
        if not (times := policy.unless_pay_times):
            yield "not_eligible", f"{held}, which is the most allowed."
        elif self._pay and self._pay < round(times * best, 6):
            yield (
                "not_eligible",
                f"{held}, so a drive must pay {times * best:g}. This pays {self._pay:g}.",
            )
        elif not self._pay or None in offers:
            yield "unknown", f"{held}, and a pay that the policy compares is not recorded."

    def _least(self, name: str) -> str:
        return " or ".join(in_words(name, (x, scale)) for scale, x in self._cutoffs[name].items())

    @property
    def _years(self) -> str:
        first, last = self.rules.earliest_year, self.rules.latest_year
        if first and last:
            return f"in {first}" if first == last else f"from {first} to {last}"
        return f"in {first} or later" if first else f"by {last}" if last else ""

    @property
    def _backlogs(self) -> str:
        most, cleared = self.rules.most_backlogs, self.rules.counts_cleared
        noun = "backlog" if cleared else "active backlog"
        allowed = f"at most {counted(most, noun)}" if most else f"no {noun}s"
        return allowed + ", cleared ones included" * cleared


def _missing(fact: str) -> _Finding:
    return "missing", FACTS[fact]
