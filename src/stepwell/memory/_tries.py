"""What any feature may know of a student's attempts. The mentor supplies them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Try:
    problem: str
    solved: bool
    hints: int
    pattern: str | None
