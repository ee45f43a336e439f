"""Signed Open Badges 3.0 credentials for passed interviews."""
