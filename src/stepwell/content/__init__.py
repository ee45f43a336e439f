"""Bundled data: skills, syllabi, problems and questions."""

from pathlib import Path

CONTENT = Path(__file__).parent
