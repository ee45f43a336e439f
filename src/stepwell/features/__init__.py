"""What a feature is given, and how it registers itself."""
