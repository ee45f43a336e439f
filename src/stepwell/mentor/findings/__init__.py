"""What the code of one attempt shows: its mistake, a misconception, or a polish."""
