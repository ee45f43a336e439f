"""Worker processes, for any work that must not be done in the app's own."""
