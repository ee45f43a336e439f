"""Who is in a cohort, who may see it, and the log of what they saw."""
