"""Fields that the rules missed, proposed by a model. None counts until it is accepted."""

import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from stepwell.career.reading._entries import Json, ResumePart, title_of
from stepwell.career.reading.corrections import ResumeCorrection
from stepwell.llm.model import LanguageModel
from stepwell.llm.prompt import Prompt

_PROMPT = Prompt(Path(__file__).with_name("suggestions.txt"))
_FIELDS: dict[str, tuple[ResumePart, str, str]] = {
    "role": ("work", "name", "position"),
    "school": ("education", "institution", "studyType"),
    "project": ("projects", "name", ""),
    "certificate": ("certificates", "name", ""),
}


class MissedField(BaseModel):
    kind: Literal["name", "role", "school", "project", "certificate", "skill"]
    name: str = Field(max_length=150)
    title: str = Field(max_length=150)
    quote: str = Field(max_length=400)


class MissedFields(BaseModel):
    missed: list[MissedField] = Field(max_length=12)


class ResumeSuggestion(BaseModel):
    """Accepting it is making its correction."""

    description: str
    quote: str
    correction: ResumeCorrection


def suggest(
    model: LanguageModel, student_id: str, text: str, resume: Json
) -> list[ResumeSuggestion]:
    known = _already_read(resume)
    reply = model.ask(
        _PROMPT,
        MissedFields,
        student_id=student_id,
        data={"resume_text": text, "already_read": known},
        max_tokens=900,
    )
    suggestions = []
    for missed in reply.missed:
        if not (found := _from_source(missed, text)):
            continue
        label = ", ".join(filter(None, [found.title, found.name]))
        if not any(_find(label, entry) for entry in known[found.kind]):
            known[found.kind].append(label)
            suggestions.append(
                ResumeSuggestion(
                    description=f"{found.kind.capitalize()}: {label}",
                    quote=found.quote,
                    correction=_correction(found, resume),
                )
            )
    return suggestions


def _already_read(resume: Json) -> dict[str, list[str]]:
    known = {
        kind: [title_of(part, entry) for entry in resume.get(part, [])]
        for kind, (part, _, _) in _FIELDS.items()
    }
    known["name"] = [resume.get("basics", {}).get("name", "")]
    known["skill"] = [
        name
        for group in resume.get("skills", [])
        for name in group.get("keywords") or [group.get("name", "")]
    ]
    return known


def _find(words: str, source: str) -> str:
    """These whole words as the source writes them, or nothing."""
    pattern = r"\s+".join(map(re.escape, words.split()))
    found = re.search(rf"(?<!\w){pattern}(?![\w+#])", source, re.IGNORECASE)
    return " ".join(found[0].split()) if found else ""


def _from_source(missed: MissedField, text: str) -> MissedField | None:
    """The same field in the resume's own words, if all of it is there."""
    quote = _find(missed.quote, text)
    name = _find(missed.name, quote)
    wanted_title = missed.title.strip() if missed.kind in ("role", "school") else ""
    title = _find(wanted_title, quote)
    if not name or (wanted_title and not title):
        return None
    return missed.model_copy(update={"name": name, "title": title, "quote": quote})


def _correction(found: MissedField, resume: Json) -> ResumeCorrection:
    if found.kind == "name":
        before = {"name": resume.get("basics", {}).get("name", "")}
        return ResumeCorrection(part="basics", before=before, after={"name": found.name})
    if found.kind == "skill":
        return ResumeCorrection(part="skills", after={"name": "Other", "keywords": [found.name]})
    part, name, title = _FIELDS[found.kind]
    entry = {name: found.name} | ({title: found.title} if found.title else {})
    # An entry that was half read is completed, not doubled.
    for partial in resume.get(part, []):
        held = {field: partial[field] for field in (name, title) if field in partial}
        if held and held.items() < entry.items():
            return ResumeCorrection(part=part, before=partial, after=partial | entry)
    return ResumeCorrection(part=part, after=entry)
