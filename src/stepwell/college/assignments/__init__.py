"""Work that staff set."""
