"""Exams in a room that staff watch."""
