"""Has a model smooth the script, and keeps only the lines that invent nothing."""

import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from stepwell.career.pitch.script import BetterIntroduction, ScriptLine
from stepwell.career.resume.invention import find_invention
from stepwell.documents.reader import Run, run_here
from stepwell.llm.model import LanguageModel, ModelFailed
from stepwell.llm.prompt import Prompt

_PROMPT = Prompt(Path(__file__).with_name("rephrasing.txt"))
# Not the rest: the same words can turn a hoped-for role into a held one, or a course into a degree.
_REPHRASED = ("skills", "project", "experience", "strength")
_STILL_THERE = re.compile(r"\bI(?: also)? (?:work|volunteer)\b|\bI(?: am|['’]m)\b")
_IN_FULL = {"m": " am", "ve": " have"}
# Speech needs these to flow, and they claim nothing.
_LINKS = re.compile(r"\b(?:also|there)\b", re.IGNORECASE)


class _SpokenLine(BaseModel):
    topic: str = Field(max_length=20)
    text: str = Field(max_length=800)


class _SpokenLines(BaseModel):
    lines: list[_SpokenLine] = Field(max_length=12)


def rephrase(
    model: LanguageModel, student_id: str, lines: Sequence[ScriptLine], run: Run = run_here
) -> BetterIntroduction:
    sent: dict[str, str] = {
        line.topic: line.text for line in lines if line.topic in _REPHRASED and not line.has_blank
    }
    if not (model.available and sent):
        return BetterIntroduction(lines=list(lines))
    data = {"lines": [{"topic": topic, "text": text} for topic, text in sent.items()]}
    try:
        reply = model.ask(_PROMPT, _SpokenLines, student_id=student_id, data=data, deadline=12)
    except ModelFailed as failure:
        return BetterIntroduction(lines=list(lines), notice=f"It was not rephrased. {failure}")
    kept, refusals = {}, []
    for topic, text in {line.topic: " ".join(line.text.split()) for line in reply.lines}.items():
        if topic not in sent or text == sent[topic]:
            continue
        if fault := run(_fault, sent[topic], text):
            refusals.append(f"The model's line on your {topic} was thrown away. {fault}")
        else:
            kept[topic] = text
    return BetterIntroduction(
        lines=[line.model_copy(update={"text": kept.get(line.topic, line.text)}) for line in lines],
        made_by="model" if kept else "rules",
        notice=" ".join(refusals) or None,
    )


def _fault(original: str, rephrased: str) -> str | None:
    if _STILL_THERE.search(rephrased) and not _STILL_THERE.search(original):
        return "It moved something into the present."
    return find_invention(_comparable(original), _comparable(rephrased))


def _comparable(speech: str) -> str:
    """The checker was made for a resume's lines, which have no "I'm"."""
    in_full = re.sub(r"(?<=\bI)['’](m|ve)\b", lambda short: _IN_FULL[short[1]], speech)
    return _LINKS.sub("", in_full.replace("I am ", "I "))
