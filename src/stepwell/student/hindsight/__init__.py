"""Connects Hindsight to the memory and to background work."""
