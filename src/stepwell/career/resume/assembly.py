"""From a draft to the resume that it stands for."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from stepwell.career.badges.shelf import OwnBadge
from stepwell.career.resume._disowned import remove_disowned
from stepwell.career.resume._fixes import make_fixes
from stepwell.career.resume._projects import add_projects
from stepwell.career.resume.advice import BulletAdvice, advise
from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import Draft
from stepwell.career.resume.lines import Line, lines_of
from stepwell.career.resume.proof import Proof, add_badges, add_skills
from stepwell.career.resume.tailoring import skills_in, tailor
from stepwell.documents.resume.model import Resume
from stepwell.documents.review._editing import close_up
from stepwell.memory._disputes import best_undisputed
from stepwell.skills.catalogue import catalogue
from stepwell.skills.evidence import resume_evidence
from stepwell.skills.fit import missing_skills, scores


class ResumeLine(BaseModel):
    """Deciding on its id, with a `text`, rewords it."""

    id: str
    where: str
    text: str
    advice: list[BulletAdvice]


class ResumeMatch(BaseModel):
    """The gap report's formulas, applied to what the document alone shows."""

    score: int
    strength: int
    missing: list[str]


@dataclass(frozen=True)
class Assembled:
    resume: Resume
    changes: list[ResumeChange]
    lines: list[ResumeLine]
    badges: list[OwnBadge]
    """Those that are printed, unless the whole section is hidden."""


def assemble(draft: Draft, proof: Proof) -> Assembled:
    resume, review = draft.base.model_copy(deep=True), Review(draft.decisions)
    remove_disowned(resume, draft.disowned, review)
    add_skills(resume, draft.skills, proof, review)
    badges = add_badges(resume, draft, proof, review)
    own_lines = lines_of(resume)
    add_projects(resume, draft.projects, review)
    for line in own_lines:
        _reword(resume, line, draft, proof, review)
    make_fixes(resume, draft.fixes, review)
    lines = [_as_it_stands(resume, line) for line in own_lines if line.read(resume)]
    close_up(resume)
    tailor(resume, draft.requirements, review, draft.disowned)
    return Assembled(resume, review.changes, lines, badges)


def _reword(resume: Resume, line: Line, draft: Draft, proof: Proof, review: Review) -> None:
    own, by_model = draft.own_words(line.id), draft.rewrites.by_line.get(line.id)
    if (wording := own or by_model) and wording != line.text:
        change = ResumeChange(
            id=line.id,
            kind="edit" if own else "rewrite",
            title="Reword a bullet" if line.entry else "Reword your summary",
            where=line.where,
            before=line.text,
            after=wording,
            source="Your own words." if own else "Your line, reworded and checked for new facts.",
            status="proposed",
            made_by="student" if own else "model",
            editable=True,
        )
        if not own and (lapsed := _unsupported(line, wording, draft, proof)):
            change.status, change.source = "lapsed", f"Nothing shows {lapsed[0]} any longer."
        if review.admits(change):
            line.write(resume, change.after)


def _as_it_stands(resume: Resume, line: Line) -> ResumeLine:
    text = line.read(resume)
    advice = advise(text) if line.entry else []
    return ResumeLine(id=line.id, where=line.where, text=text, advice=advice)


def _unsupported(line: Line, rewrite: str, draft: Draft, proof: Proof) -> list[str]:
    """A rewrite may name a skill from elsewhere in the memory, and that skill may since be gone."""
    borrowed = skills_in(rewrite) - skills_in(line.text) - set(proof.verified)
    if not borrowed:
        return []
    claimed = {piece.skill for piece in resume_evidence(draft.base.to_json())}
    shown = claimed.union(*map(catalogue().implied, claimed)).difference(draft.disowned)
    return sorted(borrowed - shown)


def match(draft: Draft, resume: Resume, proved: Proof | None, now: datetime) -> ResumeMatch | None:
    """`proved` holds the badges that the resume prints. None when nothing is asked for."""
    evidence = resume_evidence(resume.to_json())
    if proved:
        evidence += [proved.verified[b.skill] for b in proved.badges if b.skill in proved.verified]
    best = best_undisputed(evidence, dict.fromkeys(draft.disowned, now), now)
    score, strength = scores(draft.requirements, best, now)
    if score is None or strength is None:
        return None
    missing = missing_skills(draft.requirements, best)
    return ResumeMatch(score=score, strength=strength, missing=missing)


def assemble_and_match(
    draft: Draft, proof: Proof, now: datetime
) -> tuple[Assembled, ResumeMatch | None, ResumeMatch | None]:
    """With the match before the changes, and after them."""
    made = assemble(draft, proof)
    printed = Proof(proof.verified, made.badges) if draft.options.show_badges else None
    return made, match(draft, draft.base, None, now), match(draft, made.resume, printed, now)
