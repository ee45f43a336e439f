"""Lays the student's corrections over a reading, and says how each of them stands."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from stepwell.career.reading._changes import Change, Standing, apply_change, put, value_at
from stepwell.career.reading._date_words import reword_dates
from stepwell.career.reading._entries import Json, ResumePart, entries_of, find_entry, key_of
from stepwell.career.reading._likeness import same_skill, same_value

IN_FORCE = ("applied", "not_needed")


class Save(BaseModel):
    """One press of Save: the entry before and after it, and those of its changes not undone."""

    id: str
    part: ResumePart
    before: Json | None = None
    after: Json | None = None
    changes: list[Change]
    anchor: Json | None = None
    """The entry as it was last read from the file that the student corrected."""
    others: list[str] = []
    """The keys of the entries that stood beside it there."""
    restores: bool = False
    """A later reading of that same file lost the entry, so the save brings it back."""
    on_sample: bool = False

    @property
    def is_edit(self) -> bool:
        return self.part == "basics" or (self.before is not None and self.after is not None)


@dataclass
class Outcome:
    save: Save
    change: Change | None
    """None for an entry that was added or removed whole."""
    standing: Standing
    found: Any = None
    entry: Json | None = None

    @property
    def id(self) -> str:
        return change_id(self.save, self.change)


def change_id(save: Save, change: Change | None) -> str:
    return f"{save.id}.{change.number}" if change else save.id


def ids_in(save: Save) -> set[str]:
    return {save.id, *(change_id(save, change) for change in save.changes)}


def ids_in_force(as_read: Json, saves: Sequence[Save]) -> set[str]:
    lapsed = {each.id for each in merge(as_read, saves)[1] if each.standing not in IN_FORCE}
    every = set[str]().union(*map(ids_in, saves))
    return every - lapsed - {save.id for save in saves if save.is_edit}


def merge(
    as_read: Json, saves: Sequence[Save], insist: Collection[str] = ()
) -> tuple[Json, list[Outcome]]:
    """Changes whose ids are in `insist` win whatever was read, and are tied to it from now on."""
    resume = deepcopy(as_read)
    outcomes: list[Outcome] = []
    for index, save in enumerate(saves):
        if save.after is None and not save.is_edit:
            outcomes.append(_remove(resume, save, insist))
        else:
            outcomes += _write(resume, save, saves[index + 1 :], insist)
    for index, outcome in enumerate(outcomes):
        if outcome.standing == "replaced" and any(
            _follows(later, outcome) for later in outcomes[index + 1 :]
        ):
            outcome.standing = "corrected_again"
    return resume, outcomes


def _remove(resume: Json, save: Save, insist: Collection[str]) -> Outcome:
    entries, versions = entries_of(resume, save.part), _present(save.anchor, save.before)
    entry = find_entry(entries, save.part, versions, "remove", save.others)
    if entry is None:
        return Outcome(save, None, "not_needed" if save.anchor else "absent")
    if save.id in insist and save.anchor is None:
        _tie(save, entry, entries)
    key = key_of(save.part, entry)
    # An entry that was read twice and removed once is meant to stay once.
    if [key_of(save.part, each) for each in entries].count(key) <= save.others.count(key):
        return Outcome(save, None, "not_needed")
    entries[:] = [each for each in entries if each is not entry]
    return Outcome(save, None, "applied", entry=entry)


def _write(
    resume: Json, save: Save, later: Sequence[Save], insist: Collection[str]
) -> list[Outcome]:
    entries = entries_of(resume, save.part)
    insists = not ids_in(save).isdisjoint(insist)
    is_new = insists and save.anchor is None
    entry = _find(entries, save, later, is_new=is_new)
    changes, is_own = save.changes, entry is None and not save.is_edit
    if entry is None:
        save.restores = save.restores or (insists and not is_new)
        if save.is_edit and not save.restores:
            return [Outcome(save, change, "absent") for change in changes]
        entries.append(entry := deepcopy(save.anchor or {}) if save.is_edit else {})
    if insists:
        _tie(save, entry, entries)
    outcomes = []
    for change in changes:
        if save.part == "skills" and _listed_elsewhere(change, entry, entries, is_new=is_new):
            outcomes.append(Outcome(save, change, "not_needed", change.new, entry))
            continue
        wins = is_own or change_id(save, change) in insist
        applied = change.model_copy() if is_own else change
        verdict = apply_change(entry, applied, save.before, save.after, insist=wins)
        outcomes.append(Outcome(save, change, *verdict, entry))
    if is_own and save.part == "skills" and "keywords" in (save.after or {}).keys() - entry.keys():
        entries.pop()
        return [Outcome(save, None, "not_needed")]
    written = {each.change.path[0] for each in outcomes if each.change and _wrote(each)}
    has_own_words = any(change.path == ["dateText"] for change in save.changes)
    if written & {"startDate", "endDate"} and not has_own_words:
        reword_dates(entry)
    if save.is_edit:
        return outcomes
    standing: Standing = "applied" if written else "not_needed"
    overruled = [each for each in outcomes if each.standing == "replaced"]
    return [Outcome(save, None, standing, entry=entry), *overruled]


def _listed_elsewhere(change: Change, group: Json, groups: list[Json], *, is_new: bool) -> bool:
    """Whether a later upload has the added skill under another heading."""
    if change.kind != "item" or change.old is not None:
        return False
    listed = (skill for each in groups if each is not group for skill in each.get("keywords", []))
    is_listed = any(same_skill(skill, change.new) for skill in listed)
    if is_new:
        change.also_elsewhere = is_listed
    return is_listed and not change.also_elsewhere


def _wrote(outcome: Outcome) -> bool:
    return outcome.standing == "applied"


def _find(entries: list[Json], save: Save, later: Sequence[Save], *, is_new: bool) -> Json | None:
    if save.part == "basics":
        return entries[0]
    if save.is_edit:
        entry = find_entry(
            entries, save.part, _present(save.anchor, save.before), "edit", save.others
        )
        return entry or find_entry(entries, save.part, _present(save.after), "add", save.others)
    # The upload may have the added entry under a name that the student gave it only afterwards.
    versions = _present(save.anchor, save.after)
    for step in later:
        if step.part == save.part and step.before == versions[-1]:
            if step.after is None:
                return None
            versions.append(step.after)
    # The student saw what was there, so an entry that is only similar is another one.
    others = [key_of(save.part, entry) for entry in entries] if is_new else save.others
    return find_entry(entries, save.part, versions, "add", others)


def _present(*entries: Json | None) -> list[Json]:
    return [entry for entry in entries if entry is not None]


def _tie(save: Save, entry: Json, entries: list[Json]) -> None:
    save.anchor = deepcopy(entry)
    save.others = [key_of(save.part, each) for each in entries if each is not entry]


def _follows(later: Outcome, earlier: Outcome) -> bool:
    """Whether the later one corrects again what the earlier one corrected."""
    first, second = earlier.change, later.change
    if not (first and second and later.entry is earlier.entry and first.path == second.path):
        return False
    is_same_item = any(same_value(second.old, each) for each in (first.new, earlier.found))
    return first.kind == second.kind and (first.kind != "item" or is_same_item)


def superseded_by(as_read: Json, saves: Sequence[Save], overruled_id: str) -> list[str]:
    """The earlier tries at a value that a newer resume has overruled, latest first."""
    chain: list[Outcome] = []
    for outcome in reversed(merge(as_read, saves)[1]):
        is_overruled = outcome.standing == "replaced" and outcome.id == overruled_id
        is_earlier = outcome.standing == "corrected_again" and any(
            _follows(later, outcome) for later in chain
        )
        if is_overruled or is_earlier:
            chain.append(outcome)
    return [outcome.id for outcome in chain[1:]]


def without(as_read: Json, saves: list[Save], undone_id: str) -> list[Save]:
    """Takes back one change, or a whole save. What was corrected on top of it stays."""
    outcomes = merge(as_read, saves)[1]
    for index, undone in reversed(list(enumerate(outcomes))):
        if not undone.change or undone_id not in (undone.id, undone.save.id):
            continue
        undone.save.changes.remove(change := undone.change)
        if not _wrote(undone):
            continue
        for later in outcomes[index + 1 :]:
            if later.entry is not undone.entry or later.save is undone.save:
                continue
            if later.change and _follows(later, undone) and later.change.old == change.new:
                later.change.old = change.old
            anchor = later.save.anchor
            if anchor and change.kind == "value" and value_at(anchor, change.path) == change.new:
                put(anchor, change.path, change.old)
    for save in saves:
        save.changes = [
            change
            for change in save.changes
            if change.old != change.new and change_id(save, change) != undone_id
        ]
    return [save for save in saves if save.id != undone_id and (save.changes or not save.is_edit)]
