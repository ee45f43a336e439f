"""The smallest thing that a student corrects: one field of an entry, or one item of a list."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, Literal

from pydantic import BaseModel

from stepwell.career.reading._entries import Json
from stepwell.career.reading._likeness import nearest_line, same_skill, same_spelling, same_value

Standing = Literal["applied", "not_needed", "replaced", "absent", "corrected_again"]
Verdict = tuple[Standing, Any]
"""How a change stands, and what the reading has in its place."""

# In the other lists an item is a name, such as a skill.
_PROSE = ("highlights", "lines")


class Change(BaseModel):
    """`old` is the value that it replaces, and the only one that it may replace."""

    number: int = 0
    kind: Literal["value", "item", "order"]
    path: list[str]
    old: Any = None
    new: Any = None
    also_elsewhere: bool = False
    """The student added this skill although another group had it."""


def value_at(entry: Json | None, path: list[str]) -> Any:
    value: Any = entry
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def put(entry: Json, path: list[str], value: Any) -> None:
    for step in path[:-1]:
        if not isinstance(entry.get(step), dict):
            entry[step] = {}
        entry = entry[step]
    if value is None or value == []:
        entry.pop(path[-1], None)
    else:
        entry[path[-1]] = value


def changes_between(before: Json, after: Json) -> list[Change]:
    changes = list(_differences([], before, after))
    for number, change in enumerate(changes, 1):
        change.number = number
    return changes


def _is_texts(value: Any) -> bool:
    return value is None or (isinstance(value, list) and all(isinstance(x, str) for x in value))


def _differences(path: list[str], old: Any, new: Any) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict | None) and isinstance(new, dict | None):
        old, new = old or {}, new or {}
        for key in old | new:
            yield from _differences([*path, key], old.get(key), new.get(key))
    elif _is_texts(old) and _is_texts(new):
        yield from _item_changes(path, old or [], new or [])
    else:
        yield Change(kind="value", path=path, old=old, new=new)


def _item_changes(path: list[str], before: list[str], after: list[str]) -> Iterator[Change]:
    gone, come = _without(before, after), _without(after, before)
    pairs: list[tuple[str | None, str | None]] = []

    def pair(old: str | None, new: str | None) -> None:
        if old in gone and new in come:
            pairs.append((gone.pop(gone.index(old)), come.pop(come.index(new))))

    for line in list(gone):
        pair(line, nearest_line(line, come))
    if path[-1] in _PROSE:
        # A line written anew where another stood is a rewording of it.
        for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
            left = [line for line in before[start:end] if line in gone]
            right = [line for line in after[new_start:new_end] if line in come]
            for one, other in zip(left, right, strict=False):
                pair(one, other)
    result = list(before)
    for old, new in [*pairs, *((line, None) for line in gone), *((None, line) for line in come)]:
        change = Change(kind="item", path=path, old=old, new=new)
        _apply_item(result, change, before, after, insist=False)
        yield change
    if result != after:
        yield Change(kind="order", path=path, old=result, new=after)


def _without(items: list[str], others: list[str]) -> list[str]:
    rest = list(items)
    for item in others:
        if item in rest:
            rest.remove(item)
    return rest


def apply_change(
    entry: Json, change: Change, before: Json | None, after: Json | None, *, insist: bool
) -> Verdict:
    """`insist` makes it replace whatever the entry has, which it names as `old` from then on."""
    now = value_at(entry, change.path)
    if change.kind == "value":
        return _apply_value(entry, change, now, insist=insist)
    if not _is_texts(now):
        return "absent", None
    items = list(now or [])
    if change.kind == "order":
        verdict = _apply_order(items, change, insist=insist)
    else:
        then, wanted = (value_at(each, change.path) or [] for each in (before, after))
        verdict = _apply_item(items, change, then, wanted, insist=insist)
    put(entry, change.path, items)
    return verdict


def _apply_value(entry: Json, change: Change, now: Any, *, insist: bool) -> Verdict:
    if now == change.new:
        return "not_needed", now
    is_same = same_value(now, change.new)
    if not same_value(now, change.old) and not is_same:
        if not insist:
            return "replaced", now
        change.old = now
    put(entry, change.path, change.new)
    return "applied" if same_value(now, change.old) else "not_needed", now


def _apply_item(
    items: list[str], change: Change, before: list[str], after: list[str], *, insist: bool
) -> Verdict:
    old, new = change.old, change.new
    # What the student saw beside this item cannot be another wording of it.
    unseen = [item for item in items if item not in before and item not in after]
    target = None
    if old is not None:
        target = next((item for item in unseen if same_value(item, old)), None)
        if items.count(old) > after.count(old):
            target = old
        if target is None and insist:
            target = next((item for item in unseen if same_spelling(item, old)), None)
            change.old = target or old
    if new is None:
        if target is None:
            return "not_needed", None
        items.remove(target)
        return "applied", target
    rivals = [item for item in unseen if item != target]
    if items.count(new) >= max(after.count(new), 1):
        twin = new
    elif change.path[-1] in _PROSE:
        twin = nearest_line(new, rivals)
    else:
        twin = next((item for item in rivals if same_skill(item, new)), None)
    if target is not None:
        at = items.index(target)
        items[at : at + 1] = [new] if twin is None else []
        return "applied", target
    if twin is not None and (old is None or same_value(twin, new)):
        return "not_needed", twin
    if old is not None:
        twin = twin or nearest_line(old, unseen)
        if not insist:
            return ("replaced", twin) if twin else ("absent", None)
        change.old = twin
    if twin is None:
        items.insert(_place_for(new, items, after), new)
    else:
        items[items.index(twin)] = new
    return "applied", twin


def _place_for(new: str, items: list[str], after: list[str]) -> int:
    """Beside the items that the student put it between, or else last."""
    at = after.index(new) if new in after else len(after)
    places = [items.index(item) for item in after[at + 1 :] if item in items]
    places += [items.index(item) + 1 for item in reversed(after[:at]) if item in items]
    return places[0] if places else len(items)


def _apply_order(items: list[str], change: Change, *, insist: bool) -> Verdict:
    places = [index for index, item in enumerate(items) if item in change.new]
    now = [items[index] for index in places]
    wanted = change.new if sorted(now) == sorted(change.new) else sorted(now, key=change.new.index)
    if now == wanted:
        return "not_needed", now
    if insist:
        change.old = now
    elif [item for item in change.old if item in now] != [x for x in now if x in change.old]:
        return "replaced", now
    for index, item in zip(places, wanted, strict=True):
        items[index] = item
    return "applied", now
