"""Turns a recording into text."""
