"""The cohort's page, and the list behind every figure."""
