"""A copy of each student's events in Hindsight, for recall by meaning and for reflection."""
