"""Spreadsheets as offices keep them."""
