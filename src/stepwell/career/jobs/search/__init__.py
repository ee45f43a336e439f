"""A student's search: its queries, its sources and its results."""
