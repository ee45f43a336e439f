"""Python, in the same sandbox that runs every problem's reference."""
