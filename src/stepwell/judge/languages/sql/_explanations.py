"""Explains a query's errors, and how its rows differ from the expected ones."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence

from stepwell.judge.judgement import Cell, CodeError, Table, Verdict
from stepwell.text._wording import counted

Rows = Sequence[tuple[Cell, ...]]

_LIMITS: dict[str, tuple[Verdict, str, str]] = {
    "fuel": ("too_slow", "TooSlow", "Your query did far more work than this data needs. Look "
        "for a join with no condition, or a recursive query that never ends."),
    "memory": ("too_much_memory", "MemoryError", "Your query needs too much memory."),
    "reply": ("too_much_output", "OutputLimit", "Your query returns far too many rows. Look for a "
        "join with no condition, or a recursive query that never ends."),
}  # fmt: skip

# A pattern for SQLite's message, the error's type, and the words. Its group locates the line.
_EXPLANATIONS = [
    (r"function: (random\w*)", "NotAvailable",
        "{0}() is not available: a query must give the same rows every time."),
    ("not authorized|authorization denied|may not be modified", "ReadOnly",
        "Only reading is allowed here. Write one SELECT statement."),
    ("one statement at a time", "SyntaxError",
        "Write one statement only. To work in stages, use WITH."),
    ("incomplete input", "SyntaxError",
        "The query ends too soon. Look for an unclosed bracket, or a clause with nothing after "
        "it."),
    ('unrecognized token: "(.)', "SyntaxError",
        "SQLite cannot read what starts at {0}. Check that every quote is closed."),
    ('near "(.+?)": syntax error', "SyntaxError",
        "The query stops making sense at {0}. Look just before it for a missing or extra comma, "
        "and keep the clauses in order: SELECT, FROM, JOIN, WHERE, GROUP BY, HAVING, ORDER BY, "
        "LIMIT."),
    ("no such column: (.*[‘’“”].*)", "SyntaxError",
        "{0} is in curly quotes. Type straight ones: '."),
    (r"no such column: \"?([^\s\"]+)", "UnknownColumn", "There is no column called {0}."),
    ("no such table: (.+)", "UnknownTable", "There is no table called {0}."),
    ("no such function: (.+)", "UnknownFunction",
        "SQLite has no function called {0}. Other databases name some functions differently."),
    ("ambiguous column name: (.+)", "AmbiguousColumn",
        "More than one table has a column called {0}. Put the table's name and a dot before it."),
    (r"misuse of (?:aliased )?window function (\w+)", "MisplacedFunction",
        "A window function such as {0} cannot filter rows directly. Work it out in a subquery, "
        "and filter outside."),
    (r"misuse of (?:aliased )?aggregate(?: function|:)? (\w+)", "MisplacedFunction",
        "{0} works on groups, so it cannot be used in WHERE or inside another aggregate. Filter "
        "groups with HAVING."),
]  # fmt: skip


def explain_sql_limit(trap: str) -> tuple[Verdict, CodeError]:
    verdict, kind, words = _LIMITS[trap]
    return verdict, CodeError(type=kind, explanation=words)


def explain_sql_error(
    message: str | None, query: str, tables: Sequence[Table], hidden: bool
) -> CodeError:
    if message is None:
        return CodeError(type="SyntaxError", explanation="There is no query yet. Write a SELECT.")
    if hidden:
        # SQLite's words can quote the data.
        return CodeError(type="SqlError", explanation="Your query fails on this data.")
    for pattern, kind, words in _EXPLANATIONS:
        if match := re.search(pattern, message):
            word = match[1] if match.groups() else ""
            explanation = words.format(word) + _suggestion(kind, word, tables)
            line = _only_line_with(word, query)
            return CodeError(type=kind, line=line, explanation=explanation, detail=message)
    return CodeError(type="SqlError", explanation=f"SQLite says: {message}.", detail=message)


def explain_difference(expected: Rows, got: Rows, expected_width: int, width: int) -> str:
    if width != expected_width:
        return f"Your result has {counted(width, 'column')}, and should have {expected_width}."
    missing, extra = Counter(expected) - Counter(got), Counter(got) - Counter(expected)
    if not missing and not extra:
        return (
            "The rows are right, but their order is not. Check ORDER BY, and how ties are broken."
        )
    if not missing and set(extra) <= set(expected):
        return "Some rows appear too often. A join may be repeating them."
    if Counter(map(frozenset, expected)) == Counter(map(frozenset, got)):
        return "The values are right, but the columns are in another order."
    parts = [f"lacks {counted(missing.total(), 'expected row')}"] if missing else []
    parts += [f"has {counted(extra.total(), 'row')} that it should not"] if extra else []
    return f"Your result {' and '.join(parts)}."


def _suggestion(kind: str, word: str, tables: Sequence[Table]) -> str:
    if kind == "UnknownTable":
        return f" The tables are: {', '.join(table.name for table in tables)}."
    if kind != "UnknownColumn":
        return ""
    columns, name = [column for table in tables for column in table.columns], word.split(".")[-1]
    if name in columns:
        return f" Check which table has {name}, and that it is in FROM or JOIN under that name."
    close = difflib.get_close_matches(name, columns, 1)
    return f" Did you mean {close[0]}?" if close else " Text values go in single quotes."


def _only_line_with(word: str, query: str) -> int | None:
    """SQLite gives no position, so a line is named only where there is no doubt."""
    pattern = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)", re.IGNORECASE)
    lines = enumerate(query.split("\n"), 1)
    found = [number for number, text in lines if word and pattern.search(text.split("--")[0])]
    return found[0] if len(found) == 1 else None
