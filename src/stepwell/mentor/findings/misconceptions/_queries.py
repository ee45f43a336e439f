"""Misconceptions in SQL, each plain enough to be found in the query's text."""

import re

from stepwell.mentor.findings.misconceptions._search import Misconception

_NOT_SQL = re.compile(r"--[^\n]*|/\*.*?(?:\*/|\Z)|'[^']*'", re.DOTALL)
_RULES = (
    (
        r"(?:=|<>)\s*null\b",
        "Comparing with NULL",
        "a comparison with NULL by `=` or `<>` is never true.",
        "What does a comparison give when one side is unknown?",
        "NULL means unknown, so comparing with it gives unknown too. Test for it with `IS NULL` "
        "or `IS NOT NULL`.",
    ),
    (
        r"\bwhere\s+(?:count|sum|avg)\s*\(",
        "An aggregate in WHERE",
        "`WHERE` runs before rows are grouped, so there is nothing to aggregate yet.",
        "Does your filter apply to single rows, or to whole groups?",
        "`WHERE` filters rows before grouping, and `HAVING` filters groups after it.",
    ),
    (
        r"\bnot\s+in\s*\(\s*select\b(?![^()]{0,400}\bnot\s+null\b)",
        "NOT IN with a NULL",
        "`NOT IN` matches no row at all if its subquery gives even one NULL.",
        "Could your subquery ever give a NULL?",
        "A value cannot be shown to differ from NULL, so `NOT IN` is never true beside one. "
        "`NOT EXISTS` has no such trap.",
    ),
)


def find_query_misconceptions(query: str) -> list[Misconception]:
    bare = _NOT_SQL.sub(lambda found: "''" + "\n" * found[0].count("\n"), query)
    return [
        Misconception(
            name=name,
            line=bare.count("\n", 0, found.start()) + 1,
            finding=finding,
            nudge=nudge,
            lesson=lesson,
        )
        for pattern, name, finding, nudge, lesson in _RULES
        if (found := re.search(pattern, bare, re.IGNORECASE))
    ]
