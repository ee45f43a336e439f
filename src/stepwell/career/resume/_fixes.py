"""Makes the fixes that the student accepted in the review."""

from collections.abc import Mapping, Sequence

from stepwell.career.resume.changes import ResumeChange, Review
from stepwell.career.resume.draft import AcceptedFix
from stepwell.career.resume.proof import list_skill
from stepwell.documents.resume.model import Resume
from stepwell.documents.review._editing import can_make, make
from stepwell.documents.review._finding import Edit


def make_fixes(resume: Resume, fixes: Sequence[AcceptedFix], review: Review) -> None:
    # For the words that a fix would have left, the words that are there in their place.
    instead: dict[str, str] = {}
    for fix in fixes:
        edits = [_rebased(edit, instead) for edit in fix.edits]
        applies = not edits or any(can_make(resume, edit) for edit in edits)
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
        is_made = review.admits(change)
        for meant, edit in zip(fix.edits, edits, strict=True):
            instead[meant.new] = edit.new if is_made else edit.at.text
        instead.pop("", None)
        # A title is changed last, as the other edits find their entry by it.
        for edit in sorted(edits, key=lambda x: x.at.text in x.at.entry) if is_made else ():
            if edit.does == "add_skill":
                list_skill(resume, edit.new)
            else:
                make(resume, edit)
    # A skill that was added may be one whose spelling was mended too.
    for group in resume.skills if fixes else ():
        group.keywords = list(dict.fromkeys(group.keywords))


def _rebased(edit: Edit, instead: Mapping[str, str]) -> Edit:
    """When an earlier fix of its line is undone, a word that it mends is still mended."""
    text = instead.get(edit.at.text) or edit.at.text
    if text == edit.at.text:
        return edit
    old, new = edit.at.text.split(" "), edit.new.split(" ")
    mends = {a: b for a, b in zip(old, new, strict=True) if a != b} if len(old) == len(new) else {}
    words = [mends.get(word, word) for word in text.split(" ")] if 0 < len(mends) < 3 else new
    return Edit(does=edit.does, at=edit.at.model_copy(update={"text": text}), new=" ".join(words))
