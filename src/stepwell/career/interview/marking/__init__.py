"""Turns an answer into a mark."""
