"""Mastery, reviews and the choice of the next problem."""
