"""What is known about a student: events, and the profile that follows from them."""
