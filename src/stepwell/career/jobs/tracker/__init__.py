"""The applications that a student keeps track of."""
