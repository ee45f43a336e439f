from typing import Self

from stepwell.career.interview.tables import Interview
from stepwell.memory.event import Event


class ExamVoided(Event):
    """It stands where the exam's result would."""

    interview_id: str
    skill: str
    reason: str

    @classmethod
    def of(cls, exam: Interview) -> Self:
        return cls(interview_id=exam.id, skill=exam.skill, reason=exam.voided_because or "")

    def sentence(self) -> str:
        return f"Sat a supervised {self.skill} exam that staff voided: {self.reason}"
