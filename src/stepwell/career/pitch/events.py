from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.career.pitch.checklist import LABELS, Topic
from stepwell.memory.event import Event


class IntroductionGiven(BaseModel):
    text: str = Field(max_length=limits.INTRODUCTION_CHARS)
    seconds: float | None = Field(
        default=None,
        gt=0,
        le=limits.INTRODUCTION_SECONDS,
        description="How long it took to say. Null if it was typed.",
    )


class IntroductionPractised(IntroductionGiven, Event):
    covered: list[Topic] = Field(max_length=len(LABELS))

    def sentence(self) -> str:
        how = "aloud" if self.seconds else "in writing"
        missed = ", ".join(topic for topic in LABELS if topic not in self.covered)
        done = f"Practised a self-introduction {how}"
        return f"{done}. Left out: {missed}." if missed else f"{done}, and covered every part."
