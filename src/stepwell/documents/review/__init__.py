"""What a senior would mark on a resume, and the fix for each mark. It invents nothing."""
