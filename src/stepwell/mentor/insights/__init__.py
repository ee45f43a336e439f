"""What the attempts add up to."""
