"""The student's view of their own memory, and their rights over it."""
