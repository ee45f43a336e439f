"""A resume against a posting: the report, and the postings that a student aims for."""
