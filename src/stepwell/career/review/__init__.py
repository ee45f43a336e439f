"""The review of the student's own resume, whose accepted fixes go into a version."""
