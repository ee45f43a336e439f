"""Says what went wrong in words that a beginner can act on."""
