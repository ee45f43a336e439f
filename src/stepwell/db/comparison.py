"""How Alembic compares the tables in code with a database, and writes the difference."""

from typing import Any, Literal

from sqlalchemy import TypeDecorator


def _is_compared(name: str | None, _kind: str, _parents: object) -> bool:
    """Full-text search differs by database, so migrations write it by hand."""
    return not (name or "").startswith("event_search")


def _render(kind: str, item: object, _context: object) -> str | Literal[False]:
    """Migrations name plain types, so that they do not change when Stepwell's own do."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl_instance!r}"
    return False


COMPARISON: dict[str, Any] = {"include_name": _is_compared, "render_item": _render}
