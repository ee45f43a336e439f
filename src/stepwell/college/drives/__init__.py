"""The college's own drives: who may sit, who applied, and how it ended."""
