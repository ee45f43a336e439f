"""What a badge says happened."""

from datetime import datetime

from pydantic import BaseModel


class ExamConditions(BaseModel):
    """Extra time shows only in `minutes_allowed`: why it was granted is the student's business."""

    proctored: bool
    """Only that the client said it would report what it saw."""
    minutes_allowed: int
    left_tab: int
    left_full_screen: int
    pastes: int
    seen_before: int
    answers_shown: int | None = None
    supervised_by: str | None = None
    """The institution whose staff opened the sitting."""

    @property
    def supervision(self) -> str:
        return "supervised" if self.supervised_by else "unsupervised"

    def in_words(self) -> list[str]:
        lines = [f"Timed by the server, with {self.minutes_allowed} minutes allowed."]
        if self.proctored:
            lines.append(
                "The student's own browser or program reported: "
                f"left the tab {times(self.left_tab)}, "
                f"left full screen {times(self.left_full_screen)}, pasted {times(self.pastes)}. "
                "Stepwell cannot check such a report."
            )
        else:
            lines.append("Not proctored: it was taken outside Stepwell's exam page.")
        if self.answers_shown is not None:
            lines.append(f"Answers that had been shown to the student: {self.answers_shown}.")
        lines.append(
            f"{self.seen_before} of the questions had been seen in earlier attempts."
            if self.seen_before
            else "None of the questions had been seen in an earlier attempt."
        )
        if self.supervised_by:
            return [
                *lines,
                f"It was supervised by {self.supervised_by}, in a sitting that its staff opened.",
            ]
        return [*lines, "It was unsupervised: no staff watched it or checked who sat it."]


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
    sentence_model: bool = False
    wording: int = 1
    """Which words were signed. See `_first_wording.py`."""

    def in_brief(self) -> str:
        if institution := self.conditions.supervised_by:
            return f"{self.score} of {self.out_of} in a timed interview supervised by {institution}"
        return f"{self.score} of {self.out_of} in an unsupervised, timed interview"

    def marking_in_words(self) -> str:
        model = f"a language model ({self.model})" if self.model else "a language model"
        source = f"were written by {model}" if self.generated else "came from a fixed bank"
        marker = model if self.model_marked else "a rule-based matcher"
        if self.sentence_model and not self.model_marked:
            marker += " with a sentence model"
        return (
            f"The questions {source}. Code marked the closed answers, "
            f"and {marker} marked the open ones against a rubric."
        )


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
