"""Reads a posting from an address that a student gives."""
