"""Finds skills in text and measures a student against a posting."""
