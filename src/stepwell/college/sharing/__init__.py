"""All that passes between a student's memory and their college."""
