"""Judging a submission and remembering it."""
