"""Moving a history out of Stepwell, and into it."""
