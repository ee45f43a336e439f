"""The choice of the next problem."""
