"""Makes the fixes that the student accepted in the review."""

from collections.abc import Sequence

from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import AcceptedFix
from stepwell.career.resume.proof import list_skill
from stepwell.documents.resume.model import Resume
from stepwell.documents.review._editing import can_make, make


def make_fixes(resume: Resume, fixes: Sequence[AcceptedFix], review: Review) -> None:
    for fix in fixes:
        applies = not fix.edits or any(can_make(resume, edit) for edit in fix.edits)
        own = "Your own words" if fix.made_by != "rules" else "You accepted it"
        change = ResumeChange(
            id=fix.id,
            kind="fix",
            title=fix.label,
            where=fix.where or "The whole resume",
            before=fix.before,
            after=fix.after,
            source=f"{own}, on the finding: {fix.finding}."
            if applies
            else "Those words have changed since.",
            status="accepted" if applies else "lapsed",
            made_by=fix.made_by,
            optional=bool(fix.edits),
        )
        for edit in fix.edits if review.admits(change) else ():
            if edit.does == "add_skill":
                list_skill(resume, edit.new)
            else:
                make(resume, edit)
    # A skill that was added may be one whose spelling was mended too.
    for group in resume.skills if fixes else ():
        group.keywords = list(dict.fromkeys(group.keywords))
