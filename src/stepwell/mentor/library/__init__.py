"""The problems that a student can open, and where their drafts are kept."""
