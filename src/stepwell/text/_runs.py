"""Gathers neighbours that belong together, such as the rows of one paragraph."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def runs_of(
    items: Iterable[Item], continues: Callable[[list[Item], Item], object]
) -> list[list[Item]]:
    """Each item joins the run before it, if it `continues` that run, or else starts one."""
    runs: list[list[Item]] = []
    for item in items:
        if runs and continues(runs[-1], item):
            runs[-1].append(item)
        else:
            runs.append([item])
    return runs
