"""A resume that grows with what the student has proved."""
