"""A resume as structured fields, and the rules that find them in a document."""
