"""Live internships, ranked against what a student can show."""
