"""The next three things to learn."""
