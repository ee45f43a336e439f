"""Where the student is in the loop, and what to do next."""
