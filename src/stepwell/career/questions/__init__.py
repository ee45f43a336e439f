"""The question banks, and which skills have one."""
