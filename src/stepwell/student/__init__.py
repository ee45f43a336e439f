"""What a student sees and controls of their own account and memory."""
