"""Reviews the resume as it stands, with the fixes that were accepted already made."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from pydantic import Field

from stepwell import limits
from stepwell.career.bullets._events import BulletAnswers
from stepwell.career.reading.tables import ResumeReading
from stepwell.career.reading.upload import original_of
from stepwell.career.resume._standing import standing_draft
from stepwell.career.resume.assembly import assemble
from stepwell.career.resume.draft import AcceptedFix, Draft
from stepwell.career.resume.proof import Proof
from stepwell.career.review._left_out import left_out
from stepwell.documents.resume.model import Resume, values_in
from stepwell.documents.review._boxes import Box, boxes_of
from stepwell.documents.review._finding import Finding
from stepwell.documents.review._review import describe_file, review, weightiest_first
from stepwell.documents.review._subject import ResumeFile, Subject
from stepwell.memory.memory import Memory
from stepwell.skills.catalogue import IDEAS
from stepwell.skills.evidence import Evidence
from stepwell.skills.mentions import find_mentions
from stepwell.skills.posting import Posting


class MarkedFinding(Finding):
    boxes: list[Box] = Field([], description="Where its words are on the pages of a PDF.")
    dismissed: bool = False
    answers: BulletAnswers | None = Field(None, description="What the bullet has told already.")


@dataclass(frozen=True)
class Upload:
    data: bytes
    kind: str
    text: str
    pages: int
    warnings: list[str]
    as_read: dict[str, Any]


@dataclass(frozen=True)
class Case:
    """All that a review reads, so that a worker can do it."""

    draft: Draft
    upload: Upload | None
    today: date
    posting: Posting | None
    posting_text: str
    proved: list[Evidence]


@dataclass(frozen=True)
class Reviewed:
    findings: list[MarkedFinding]
    fixes: list[AcceptedFix]
    """Those that are made."""


def case_of(memory: Memory, target_id: str) -> Case:
    profile, draft = memory.profile, standing_draft(memory, target_id)
    file, reading = original_of(memory), memory.get(ResumeReading)
    as_read = (reading and reading.as_read) or {}
    shown = (profile.best.get(piece.skill) for piece in profile.evidence)
    return Case(
        draft,
        Upload(file.data, file.kind, file.text, file.pages, file.warnings, as_read)
        if file
        else None,
        profile.today,
        profile.target(target_id).posting if target_id else None,
        profile.target_text(target_id) if target_id else "",
        [
            x
            for x in dict.fromkeys(shown)
            if x and x.level in ("practised", "verified") and not x.via
        ],
    )


def review_case(case: Case, proof: Proof, *, with_boxes: bool) -> Reviewed:
    draft, upload = case.draft, case.upload
    made, file = assemble(draft, proof), ResumeFile()
    if upload:
        file = describe_file(upload.data, upload.kind, upload.text, upload.pages, upload.warnings)
    if draft.options.one_page:
        file = replace(file, pages=1)
    accepted = {change.id for change in made.changes if change.status == "accepted"}
    fixes = [fix for fix in draft.fixes if fix.id in accepted]
    typed = _typed(made.resume, upload.as_read if upload else {}, fixes)
    subject = Subject(
        made.resume, file, case.today, case.posting, case.posting_text, case.proved, typed
    )
    found = [
        MarkedFinding(**dict(finding), answers=_told_by(finding))
        for finding in weightiest_first([*review(subject), *left_out(subject, draft, made.changes)])
        if not (finding.is_of_the_layout and any(fix.finding == finding.title for fix in fixes))
    ]
    if with_boxes and upload and upload.kind == "pdf":
        boxes = iter(boxes_of(upload.data, upload.text, [m for each in found for m in each.marks]))
        for finding in found:
            finding.boxes = [box for _ in finding.marks for box in next(boxes)]
    return Reviewed(found, fixes)


def _typed(resume: Resume, as_read: dict[str, Any], fixes: list[AcceptedFix]) -> dict[str, str]:
    origins: dict[str, str] = {}
    for edit in (edit for fix in fixes for edit in fix.edits):
        origins[edit.new] = origins.get(edit.at.text, edit.at.text)
    texts = set(values_in(resume.to_json())) - set(values_in(as_read))
    return {text: origins.get(text, "") for text in texts if isinstance(text, str)}


def _told_by(finding: Finding) -> BulletAnswers | None:
    """A deed is kept to build on. Of a duty, only the tools are."""
    if finding.kind != "weak_bullet" or finding.bullet is None:
        return None
    tidy = next((fix.after for fix in finding.fixes if fix.after), "")
    text = (tidy or finding.bullet.text).removeprefix("- ")[: limits.BULLET_ANSWER_CHARS]
    if tidy or set(finding.faults).isdisjoint(("duty", "we", "too_long", "repeat", "filler")):
        return BulletAnswers(made=text)
    tools = (text[m.start : m.end] for m in find_mentions(text) if m.kind not in IDEAS)
    return BulletAnswers(
        made="", tools=", ".join(dict.fromkeys(tools))[: limits.BULLET_ANSWER_CHARS]
    )
