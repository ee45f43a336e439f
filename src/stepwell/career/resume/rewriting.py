"""Asks a model for better wording, and keeps only what invents nothing."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from stepwell.career.resume.advice import advise
from stepwell.career.resume.draft import DiscardedRewrite, Draft, Rewrites
from stepwell.career.resume.invention import find_invention
from stepwell.career.resume.lines import Line, lines_of
from stepwell.career.resume.tailoring import Wanted, skills_in
from stepwell.documents.export.outline import plain
from stepwell.documents.reader import Run, run_here
from stepwell.documents.resume.model import Project
from stepwell.llm.model import LanguageModel, ModelFailed
from stepwell.llm.prompt import Prompt
from stepwell.skills.resume_claims import read_claims

_PROMPT = Prompt(Path(__file__).with_name("rewriting.txt"))
# What one call can carry within a free tier's tokens for a minute.
_MOST_LINES = 20
_LONGEST_LINE = 700


class RewrittenLine(BaseModel):
    id: int
    text: str = Field(max_length=1_000)


class RewrittenLines(BaseModel):
    rewrites: list[RewrittenLine] = Field(max_length=2 * _MOST_LINES)


def rewrite(
    model: LanguageModel, student_id: str, draft: Draft, role: str | None, run: Run = run_here
) -> Rewrites:
    if not model.available:
        return Rewrites()
    lines, may_name = run(_to_rewrite, draft)
    if not lines:
        return Rewrites()
    data = {
        "role": role or "",
        "wanted_skills": list(Wanted(draft.requirements, draft.disowned).weights),
        "lines": [
            {"id": n, "part": line.where, "text": line.text, "may_name": may_name[n]}
            for n, line in enumerate(lines)
        ],
    }
    try:
        reply = model.ask(
            _PROMPT, RewrittenLines, student_id=student_id, data=data, max_tokens=1_400, deadline=25
        )
    except ModelFailed as failure:
        return Rewrites(failure=str(failure))
    return run(_checked, reply, lines, may_name)


def _to_rewrite(draft: Draft) -> tuple[Sequence[Line], list[list[str]]]:
    """The lines, and the skills that each may name."""
    wanted = Wanted(draft.requirements, draft.disowned)
    lines = _most_in_need(draft, wanted)
    shown = {*read_claims(draft.base.to_json()).by_skill, *draft.skills}
    return lines, [_may_name(line, shown, wanted) for line in lines]


def _checked(reply: RewrittenLines, lines: Sequence[Line], may_name: list[list[str]]) -> Rewrites:
    result = Rewrites(made_by="model")
    for number, text in {item.id: plain(item.text) for item in reply.rewrites}.items():
        if not 0 <= number < len(lines):
            continue
        line = lines[number]
        if text.rstrip(".") == plain(line.text).rstrip("."):
            continue
        is_summary = line.entry is None
        if fault := find_invention(line.text, text, skills=may_name[number], is_summary=is_summary):
            result.discarded.append(DiscardedRewrite(line=line.text, reason=fault))
        else:
            result.by_line[line.id] = text
    return result


def _most_in_need(draft: Draft, wanted: Wanted) -> Sequence[Line]:
    """The summary, then the bullets that matter most to the target, then the weakest."""
    open_lines = [
        line
        for line in lines_of(draft.base)
        if len(line.text) <= _LONGEST_LINE and not draft.own_words(line.id)
    ]
    open_lines.sort(
        key=lambda x: (x.entry is not None, -wanted.relevance([x.text]), -len(advise(x.text)))
    )
    return open_lines[:_MOST_LINES]


def _may_name(line: Line, shown: set[str], wanted: Wanted) -> list[str]:
    """The summary speaks for the whole resume, and a bullet for its own project only."""
    if line.entry is None:
        return [skill for skill in wanted.weights if skill in shown]
    tools = line.entry.keywords if isinstance(line.entry, Project) else []
    return sorted({skill for tool in tools for skill in skills_in(tool)} - wanted.disowned)
