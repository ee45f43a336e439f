"""C, for problems that read standard input."""
