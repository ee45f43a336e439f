"""One folder for each language. Its `_language.py` holds `LANGUAGE`, and the judge finds it."""
