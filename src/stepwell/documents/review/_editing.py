"""Finds a resume's values by their words, and changes them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from stepwell.documents.resume._activities import Activity, title_of
from stepwell.documents.resume.model import Dated, Part, Resume
from stepwell.documents.review._finding import Edit, Spot

# What a bullet is filed under, and so can be struck out without a hole being left.
_LISTS = ("highlights", "keywords", "lines", "courses")
_NOT_WORDS = ("start_date", "end_date", "date", "release_date", "network")
# Later than any end date.
GOES_ON = "9999"


def entries_of(resume: Resume, part: str) -> list[Part]:
    if part == "basics":
        return [resume.basics, resume.basics.location]
    if part == "profiles":
        return cast(list[Part], resume.basics.profiles)
    return getattr(resume, part) if part in Resume.model_fields else []


def name_of(entry: Part) -> str:
    if isinstance(entry, Activity):
        return title_of(entry)
    titles = (getattr(entry, field, "") for field in ("study_type", "title", "name", "network"))
    return next(filter(None, titles), "")


def _slots(entry: Part) -> Iterator[tuple[str, str, Callable[[str], None]]]:
    """Each text's field, the text, and how to replace it."""
    for field, value in entry:
        if isinstance(value, str) and field not in _NOT_WORDS:
            yield field, value, partial(setattr, entry, field)
        elif field in _LISTS and field in type(entry).model_fields:
            for index, text in enumerate(value):
                yield field, text, partial(value.__setitem__, index)


def spots_in(resume: Resume) -> Iterator[tuple[str, Spot]]:
    """Every text of the resume, with its field's name."""
    for part in ("profiles", *Resume.model_fields):
        for entry in entries_of(resume, part):
            name = "" if part == "basics" else name_of(entry)
            for field, text, _ in _slots(entry):
                if text and not text.startswith("data:"):
                    yield field, Spot.model_construct(part=part, entry=name, text=text)


def _find(resume: Resume, spot: Spot) -> tuple[Part, Callable[[str], None]] | None:
    """The last of its words under its own title, or under any, as a title may have been mended."""
    found = [
        (name_of(entry) == spot.entry, entry, write)
        for entry in entries_of(resume, spot.part)
        for _, text, write in _slots(entry)
        if text == spot.text
    ]
    return max(reversed(found), key=lambda each: each[0])[1:] if found else None


def can_make(resume: Resume, edit: Edit) -> bool:
    if edit.does == "drop_copy":
        return sum(spot.text == edit.at.text for _, spot in spots_in(resume)) > 1
    return not edit.at.text or _find(resume, edit.at) is not None


def make(resume: Resume, edit: Edit) -> None:
    """What is taken out of a list leaves a blank, so that places hold until `close_up`."""
    entries = entries_of(resume, edit.at.part)
    if edit.does == "newest_first":
        entries.sort(key=recency, reverse=True)
    elif can_make(resume, edit) and (found := _find(resume, edit.at)):
        entry, write = found
        if edit.does == "drop":
            entries[:] = [each for each in entries if each is not entry]
        else:
            write(edit.new)


def recency(entry: Part) -> str:
    if not isinstance(entry, Dated):
        return ""
    goes_on = entry.start_date or "pursuing" in entry.model_dump_json().lower()
    return entry.end_date or (GOES_ON if goes_on else "")


def close_up(resume: Resume) -> None:
    """A list that has lost all its items goes, and its heading with it."""
    for part in Resume.model_fields:
        entries, kept = entries_of(resume, part), []
        for entry in entries:
            lists = [getattr(entry, field) for field in _LISTS if field in type(entry).model_fields]
            had_items = any(lists)
            for items in lists:
                items[:] = filter(None, items)
            if any(lists) or not had_items or part not in ("sections", "skills", "interests"):
                kept.append(entry)
        entries[:] = kept
