"""Builds a bullet from what only the student knows."""
