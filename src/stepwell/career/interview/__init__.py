"""The ten-question interview: its questions, its rules and its marking."""
