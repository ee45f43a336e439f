"""The self-introduction coach."""
