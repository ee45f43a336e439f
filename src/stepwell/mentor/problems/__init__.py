"""The problem list and the editor: what a student sees of a problem, Run, and drafts."""
