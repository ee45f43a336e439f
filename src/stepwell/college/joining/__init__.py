"""The student's side: consent, their page, and leaving."""
