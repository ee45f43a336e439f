"""An academic record, a drive's rules, and the one held against the other."""
