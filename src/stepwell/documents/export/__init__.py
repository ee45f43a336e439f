"""A structured resume as a PDF or a Word file."""
