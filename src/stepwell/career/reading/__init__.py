"""The uploaded resume: what was read from it, and the student's corrections."""
