"""Connections, base tables and migrations."""
