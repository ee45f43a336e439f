"""The placement cell. Staff code reads what `sharing` puts on a membership, and no memory."""
