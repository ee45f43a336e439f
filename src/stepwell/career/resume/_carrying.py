"""Decisions follow their lines when the entry above them is renamed."""

from collections.abc import Iterable, Iterator

from stepwell.career.reading._likeness import same_name
from stepwell.career.resume._projects import follow_projects
from stepwell.career.resume.draft import AcceptedFix, Draft, stable_id
from stepwell.career.resume.lines import Line, lines_of
from stepwell.documents.resume._activities import Activity, title_of
from stepwell.documents.resume.model import values_in


def carry_over(earlier: Draft, draft: Draft) -> None:
    """An id holds its entry's title, so a corrected employer gives every bullet a new one."""
    renamed = {}
    for old, new in _moved_lines(earlier, draft):
        renamed[old.id] = new.id
        order, new_order = (stable_id("order", "bullets", x.where, "1") for x in (old, new))
        if order in earlier.decisions:
            renamed[order] = new_order
    decisions = {renamed.get(key, key): made for key, made in earlier.decisions.items()}
    draft.decisions = follow_projects(decisions, earlier.projects, draft.projects)
    by_line = {renamed.get(key, key): text for key, text in earlier.rewrites.by_line.items()}
    draft.rewrites = earlier.rewrites.model_copy(update={"by_line": by_line})
    take_fixes(draft, earlier, earlier.fixes)


def take_fixes(draft: Draft, source: Draft, fixes: Iterable[AcceptedFix]) -> None:
    """Only those whose words this draft has, so that none keeps the words of an older upload."""
    worded = (made.text or "" for made in draft.decisions.values())
    texts = {"", *values_in(draft.base.to_json()), *worded, *draft.rewrites.by_line.values()}
    texts |= {row.strip() for project in draft.projects for row in project.description.splitlines()}
    texts |= {edit.new for fix in draft.fixes for edit in fix.edits}
    for fix in fixes:
        is_there = all(edit.at.text in texts for edit in fix.edits)
        is_new = all(fix.id != held.id for held in draft.fixes)
        if is_new and is_there and (fix.edits or source.upload_id == draft.upload_id):
            draft.fixes.append(fix)
            texts |= {edit.new for edit in fix.edits}


def _moved_lines(earlier: Draft, draft: Draft) -> Iterator[tuple[Line, Line]]:
    then, now = ({line.id: line for line in lines_of(each.base)} for each in (earlier, draft))
    arrived = [line for key, line in now.items() if key not in then]
    same_upload = earlier.upload_id == draft.upload_id
    for old in (line for key, line in then.items() if key not in now):
        for new in arrived:
            if new.text == old.text and (same_upload or _same_entry(old.entry, new.entry)):
                arrived.remove(new)
                yield old, new
                break


def _same_entry(one: Activity | None, other: Activity | None) -> bool:
    """In another upload the same words may be about another job, of which the edit is not true."""
    if one is None or other is None:
        return False
    dates = one.start_date, one.end_date
    same_dates = any(dates) and dates == (other.start_date, other.end_date)
    same_bullets = len(one.highlights) > 1 and one.highlights == other.highlights
    return same_dates or same_bullets or same_name(title_of(one), title_of(other))
