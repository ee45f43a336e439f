from datetime import date

from stepwell.memory.event import Event
from stepwell.plan.drives._events import in_words


class CollegeDriveChanged(Event):
    """So that a drive never moves or leaves the student's plan without a word."""

    role: str
    # None if it was cancelled.
    moved_to: date | None = None

    def sentence(self) -> str:
        change = f"moved to {in_words(self.moved_to)}" if self.moved_to else "cancelled"
        return f"Heard from the college that the drive for {self.role} was {change}."
