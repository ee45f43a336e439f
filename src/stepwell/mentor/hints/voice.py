"""The mentor's words when a language model writes them. None reaches a student unchecked."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel, Field

from stepwell.errors import StepwellError
from stepwell.features.services import Services
from stepwell.llm.model import ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.mentor.hints.ladder import RUNGS, pinpoint
from stepwell.mentor.hints.situation import Situation
from stepwell.mentor.hints.spoilers import gives_it_away
from stepwell.mentor.patterns.pattern import APPROACHES

HINT_SECONDS = 8.0
ANSWER_SECONDS = 20.0
WITHHELD = "The model's reply gave the solution away, so it was withheld."
_HINT = Prompt(Path(__file__).with_name("hint.txt"))
_QUESTION = Prompt(Path(__file__).with_name("question.txt"))


class MentorWords(BaseModel):
    text: str = Field(max_length=1200)


def reword_hint(services: Services, situation: Situation, level: int, draft: str) -> str:
    """Raises ModelFailed."""
    data = {"rung": RUNGS[level - 1], "draft": draft}
    return _ask(services, situation, _HINT, data, HINT_SECONDS, "a hint")


def answer_question(services: Services, situation: Situation, question: str) -> str:
    """Raises ModelFailed."""
    attempt = situation.attempt
    result = "Accepted." if attempt.signals.solved else pinpoint(situation.findings)
    data = {"question": question, "result": result}
    return _ask(services, situation, _QUESTION, data, ANSWER_SECONDS, "an answer")


def _ask(
    services: Services,
    situation: Situation,
    prompt: Prompt,
    data: Mapping[str, object],
    deadline: float,
    purpose: str,
) -> str:
    problem, pattern = situation.problem, situation.pattern
    spoiled = False

    def passes(program: str) -> bool:
        try:
            judgement = services.judge.judge(
                problem, program, owner=situation.student_id, cases_only=True
            )
        except StepwellError:
            return True  # What could not be checked is not shown.
        return judgement.verdict == "accepted"

    def check(reply: MentorWords) -> None:
        nonlocal spoiled
        if len(reply.text.split()) < 3:
            raise ValueError("It said nothing.")
        spoiled = gives_it_away(reply.text, problem, passes)
        if spoiled:
            raise ValueError("It gave the solution away. Use words only, with no code.")

    numbered = "\n".join(f"{at} {line}" for at, line in enumerate(situation.findings.lines, 1))
    try:
        reply = services.llm.ask(
            prompt,
            MentorWords,
            student_id=situation.student_id,
            data={
                **data,
                "tone": APPROACHES[pattern].tone if pattern else "Calm and direct.",
                "problem": f"{problem.title}\n{problem.statement}",
                "code": numbered,
                "memories": _memories(services, situation, f"{purpose} on {problem.title}"),
            },
            max_tokens=350,
            deadline=deadline,
            check=check,
        )
    except ModelFailed:
        if spoiled:
            raise ModelFailed(WITHHELD) from None
        raise
    return reply.text.strip()


def _memories(services: Services, situation: Situation, used_for: str) -> list[str]:
    attempt = situation.attempt
    about = [attempt.signals.mistake or "", *attempt.stumbles, *attempt.skills[1:]]
    recalled = services.memories.recall(
        situation.student_id,
        " ".join(about),
        kinds=["AttemptJudged", "InterviewFinished"],
        limit=4,
        used_for=used_for,
    )
    return list(dict.fromkeys(item.sentence for item in recalled))
