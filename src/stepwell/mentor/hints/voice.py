"""The mentor's words when a language model writes them. None reaches a student unchecked."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel, Field

from stepwell.errors import StepwellError
from stepwell.features.services import Services
from stepwell.llm.model import ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.memory.events import InterviewFinished
from stepwell.mentor.hints.ladder import pinpoint
from stepwell.mentor.hints.situation import Situation
from stepwell.mentor.hints.spoilers import gives_it_away
from stepwell.mentor.patterns.pattern import APPROACHES
from stepwell.mentor.submissions.events import RUNGS, AttemptJudged

HINT_SECONDS = 8.0
ANSWER_SECONDS = 20.0
MEMORIES_CONSIDERED = 30
MEMORIES_SENT = 4
WITHHELD = "The model's reply gave the solution away, so it was withheld."
_HINT = Prompt(Path(__file__).with_name("hint.txt"))
_QUESTION = Prompt(Path(__file__).with_name("question.txt"))


class MentorWords(BaseModel):
    text: str = Field(max_length=1200)


def reword_hint(services: Services, situation: Situation, level: int, draft: str) -> str:
    """Raises ModelFailed."""
    data = {"rung": RUNGS[level - 1], "draft": draft}
    text = _ask(services, situation, _HINT, data, HINT_SECONDS, "a hint")
    case = situation.findings.case
    # The failing input is the point of this rung, so it does not hang on the model's care.
    if level == 2 and not (case and case.call and case.call in text):
        return f"{text}\n\nWhat the judge found: {pinpoint(situation.findings)}"
    return text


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
                "language": services.judge.languages.named(situation.findings.language).label,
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
    """From other problems and interviews: the attempts at this one would crowd them out."""
    attempt = situation.attempt
    about = [*attempt.stumbles, attempt.signals.mistake or "", *attempt.skills[1:]]
    recalled = services.memories.recall(
        situation.student_id,
        " ".join(about),
        kinds=[AttemptJudged.__name__, InterviewFinished.__name__],
        limit=MEMORIES_CONSIDERED,
    )
    elsewhere = {item.sentence: item.id for item in recalled if attempt.title not in item.sentence}
    if stumble := situation.stumble:
        elsewhere = {stumble.text: stumble.event_id} | elsewhere
    chosen = list(elsewhere)[:MEMORIES_SENT]
    if chosen:
        with services.memories.write(situation.student_id) as memory:
            memory.note_use([elsewhere[sentence] for sentence in chosen], used_for)
    return chosen
