"""The adapter for Groq and any OpenAI-compatible server."""
