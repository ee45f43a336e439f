"""Merges the listings that are one posting seen through several sources."""

from collections.abc import Iterable
from dataclasses import dataclass

from stepwell.career.jobs.ranking.entry import Entry


@dataclass(frozen=True)
class Merged:
    entries: list[Entry]
    # For the id of each entry that was kept, those that it stands for.
    twins: dict[str, list[Entry]]


def merge_duplicates(entries: Iterable[Entry]) -> Merged:
    """The first of a kind is kept, so pass the fullest sources first."""
    merged = Merged([], {})
    by_link: dict[str, Entry] = {}
    by_name: dict[str, Entry] = {}
    namesakes: dict[str, list[Entry]] = {}
    for entry in entries:
        kept = by_link.get(entry.link_key)
        # A closed listing hides its own stale copies, but not the same job posted afresh.
        if kept is None and entry.closed_at is None:
            first = by_name.setdefault(entry.name_key, entry)
            if first is not entry:
                others = namesakes.setdefault(entry.name_key, [first])
                kept = next((other for other in others if _same_place(entry, other)), None)
                if kept is None:
                    others.append(entry)
        by_link[entry.link_key] = kept or entry
        if kept:
            merged.twins.setdefault(kept.listing.id, []).append(entry)
        else:
            merged.entries.append(entry)
    return merged


def _same_place(entry: Entry, other: Entry) -> bool:
    here, there = entry.where, other.where
    if here.words == there.words:
        return True
    # One board lists a role twice only when they are two jobs.
    if entry.board_id and entry.board_id == other.board_id:
        return False
    return not (here.words and there.words and here.cities.isdisjoint(there.cities))
