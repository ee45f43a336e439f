"""Common beginner misconceptions, found in the syntax tree. Nothing here runs the code."""
