"""Reads files into text and resumes into structure."""
