"""Coding practice: submissions, patterns, hints and the next problem."""
