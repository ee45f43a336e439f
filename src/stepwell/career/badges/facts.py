"""What a badge says happened."""

from datetime import datetime

from pydantic import BaseModel


class ExamConditions(BaseModel):
    """Extra time shows only in `minutes_allowed`: why it was granted is the student's business."""

    proctored: bool
    minutes_allowed: int
    left_tab: int
    left_full_screen: int
    pastes: int
    seen_before: int

    def in_words(self) -> list[str]:
        lines = [f"Timed by the server, with {self.minutes_allowed} minutes allowed."]
        if self.proctored:
            lines.append(
                f"Proctored by the browser, which counted: left the tab {_times(self.left_tab)}, "
                f"left full screen {_times(self.left_full_screen)}, pasted {_times(self.pastes)}."
            )
        else:
            lines.append("Not proctored: it was taken outside Stepwell's exam page.")
        lines.append(
            f"{self.seen_before} of the questions had been seen in earlier attempts."
            if self.seen_before
            else "None of the questions had been seen in an earlier attempt."
        )
        return [*lines, "Nobody checked the student's identity."]


class BadgeFacts(BaseModel):
    holder: str
    skill: str
    score: int
    out_of: int
    pass_mark: int
    attempt: int
    earned_at: datetime
    model_marked: bool
    model: str | None
    generated: bool
    conditions: ExamConditions

    def in_brief(self) -> str:
        kind = "proctored" if self.conditions.proctored else "timed"
        return f"{self.score} of {self.out_of} in a {kind} interview"

    def marking_in_words(self) -> str:
        model = f"a language model ({self.model})" if self.model else "a language model"
        source = f"were written by {model}" if self.generated else "came from a fixed bank"
        marker = model if self.model_marked else "a rule-based matcher"
        return (
            f"The questions {source}. Code marked the closed answers, "
            f"and {marker} marked the open ones against a rubric."
        )


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
