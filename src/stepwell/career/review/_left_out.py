"""Evidence in memory that the resume does not use."""

from collections.abc import Iterator, Sequence

from stepwell.career.resume.changes import ResumeChange
from stepwell.career.resume.draft import Draft, stable_id
from stepwell.documents.review._finding import Edit, Finding, Fix, Spot, Weight
from stepwell.documents.review._subject import Subject
from stepwell.skills.catalogue import catalogue

_UNSEEN = "An employer sees only the resume, so this counts for nothing until it is there."


def left_out(subject: Subject, draft: Draft, changes: Sequence[ResumeChange]) -> Iterator[Finding]:
    for change in changes:
        if change.kind == "project" and change.status == "proposed":
            fix = Fix(label=change.title, after=change.after, accepts=change.id)
            yield _finding("medium", "A project that you finished", change.source, change.id, fix)
    for piece in subject.proved:
        skill, known = piece.skill, catalogue().find(piece.skill)
        is_named = skill in subject.listed.by_skill or skill in subject.shown.by_skill
        if piece.level == "verified" and skill not in draft.skills:
            fix = Fix(label=f"Add your proof of {skill}", accepts=stable_id("skill", skill))
            yield _finding("high", f"Your proof of {skill}", f"Verified: {piece.quote}", skill, fix)
        # One solved problem shows "Arrays" too, which nobody lists.
        elif piece.level == "practised" and known and known.kind == "language" and not is_named:
            edit = Edit(does="add_skill", at=Spot(part="skills"), new=skill)
            fix = Fix(label=f"Add {skill} to your skills", after=skill, edits=[edit])
            yield _finding("low", f"Your practice in {skill}", piece.quote, skill, fix)


def _finding(weight: Weight, what: str, source: str, key: str, fix: Fix) -> Finding:
    return Finding(
        kind="left_out",
        weight=weight,
        title=f"{what} is not on your resume",
        advice=f"{source.rstrip('.')}. {_UNSEEN}",
        faults=[f"{weight} {key}"],
        fixes=[fix],
    )
