from typing import Annotated

from pydantic import BaseModel, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.career.badges.shelf import live_badges
from stepwell.career.bullets._events import BulletAnswered, BulletAnswers, remember_answers
from stepwell.career.reading.upload import original_of
from stepwell.career.resume import versions
from stepwell.career.resume.evolving import proof_of
from stepwell.career.review._accepting import keep_fix
from stepwell.career.review._dismissals import dismissed_keys, set_dismissed
from stepwell.career.review._reviewing import Case, MarkedFinding, Reviewed, case_of, review_case
from stepwell.documents.export.outline import plain
from stepwell.documents.review._finding import Finding, Fix, rewording
from stepwell.errors import BadInput, Conflict, NotFound
from stepwell.features.services import Services
from stepwell.llm.model import MadeBy
from stepwell.text._blanks import is_blank

_REVIEWS = Rate("resume reviews", *limits.RESUME_REVIEWS)
_GONE = "That finding is no longer in the review. Your resume may have changed in another tab."


class ReviewedFile(BaseModel):
    id: str
    filename: str
    text: str
    pictures: int = Field(description="How many pages can be shown with the marks on them.")


class MadeFix(BaseModel):
    id: str
    label: str
    where: str
    after: str
    optional: bool


class ResumeReview(BaseModel):
    findings: list[MarkedFinding] = Field(description="What is left, the weightiest first.")
    file: ReviewedFile | None
    fixed: list[MadeFix] = Field(description="Each is undone by rejecting it in the version.")
    version_id: str | None = Field(description="The version that holds them, if it is up to date.")


class NewWording(BaseModel):
    text: Annotated[str, Field(max_length=limits.RESUME_LINE_CHARS)]
    answers: BulletAnswers | None = Field(None, description="What it was built from, if it was.")
    made_by: MadeBy = "rules"


def _review(
    services: Services, student_id: str, target_id: str, *, with_boxes: bool = False
) -> tuple[Case, Reviewed]:
    services.rate_limit(_REVIEWS, student_id)
    proof = proof_of(services, student_id)
    with services.memories.read(student_id) as memory:
        if memory.profile.resume is None:
            raise NotFound("Stepwell has no resume of yours yet. Upload one, or write one here.")
        case = case_of(memory, target_id)
    return case, services.worker(student_id)(review_case, case, proof, with_boxes=with_boxes)


def review_of(services: Services, student_id: str, target_id: str) -> ResumeReview:
    case, reviewed = _review(services, student_id, target_id, with_boxes=True)
    with services.memories.read(student_id) as memory:
        dismissed, file = dismissed_keys(memory), original_of(memory)
        version = versions.latest(memory, target_id)
        is_current = version and version.draft.get("upload_id") == case.draft.upload_id
        shown = file and ReviewedFile(
            id=file.id,
            filename=file.filename,
            text=file.text,
            pictures=file.pages if file.kind == "pdf" and "scanned" not in file.warnings else 0,
        )
        version_id = version.id if version and is_current else None
    for finding in reviewed.findings:
        finding.dismissed = dismissed.issuperset(finding.digests)
    fixed = [MadeFix(**dict(fix), optional=bool(fix.edits)) for fix in reviewed.fixes]
    return ResumeReview(findings=reviewed.findings, file=shown, fixed=fixed, version_id=version_id)


def _finding(reviewed: Reviewed, finding_id: str) -> MarkedFinding:
    for finding in reviewed.findings:
        if finding.id == finding_id:
            return finding
    raise NotFound(_GONE)


def dismiss(
    services: Services, student_id: str, target_id: str, finding_id: str, dismissed: bool
) -> None:
    finding = _finding(_review(services, student_id, target_id)[1], finding_id)
    with services.memories.write(student_id) as memory:
        set_dismissed(memory, finding, dismissed)


def accept_fix(services: Services, student_id: str, target_id: str, fix_id: str) -> None:
    """Sent again after a lost reply, it changes nothing."""
    case, reviewed = _review(services, student_id, target_id)
    offered = [(each, fix) for each in reviewed.findings for fix in each.fixes if fix.id == fix_id]
    if offered:
        _keep(services, student_id, target_id, case, *offered[0])
    elif all(fix.id != fix_id for fix in reviewed.fixes):
        raise NotFound(_GONE)


def reword(
    services: Services, student_id: str, target_id: str, finding_id: str, new: NewWording
) -> None:
    if is_blank(text := plain(new.text)):
        raise BadInput("Write some words, or choose one of the wordings.")
    case, reviewed = _review(services, student_id, target_id)
    if any(fix.after.removeprefix("- ") == text for fix in reviewed.fixes[-1:]):
        return
    finding = _finding(reviewed, finding_id)
    if finding.bullet is None:
        raise BadInput("This finding is not about a line that can be reworded.")
    marker = "- " * finding.bullet.text.startswith("- ")
    label = "Reword a bullet" if finding.bullet.entry else "Reword your summary"
    fix = rewording(label, [(finding.bullet, marker + text)])
    if not fix.edits:
        raise BadInput("These are the words that it has now. Change them, or dismiss the finding.")
    told = None
    if new.answers:
        told = BulletAnswered(**dict(new.answers), about=finding.bullet.entry, fix_id=fix.id)
    _keep(services, student_id, target_id, case, finding, fix, new.made_by, told)


def _keep(
    services: Services,
    student_id: str,
    target_id: str,
    case: Case,
    finding: Finding,
    fix: Fix,
    made_by: MadeBy | None = None,
    told: BulletAnswered | None = None,
) -> None:
    badges = live_badges(services, student_id)
    with services.memories.write(student_id) as memory:
        if memory.profile.resume != case.draft.base.to_json():
            raise Conflict("Your resume changed while this was being saved. Reload the page.")
        keep_fix(memory, target_id, badges, finding, fix, made_by)
        if told:
            remember_answers(memory, told)
