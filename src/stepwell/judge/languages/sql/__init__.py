"""SQL, on an in-memory SQLite."""
