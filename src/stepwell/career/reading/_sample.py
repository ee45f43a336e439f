"""Telling the made-up sample resume from a student's own."""

import hashlib
from functools import cache

from stepwell.content import CONTENT

SAMPLE_RESUME = CONTENT / "samples/resume.pdf"


@cache
def _sample_id() -> str:
    return hashlib.sha256(SAMPLE_RESUME.read_bytes()).hexdigest()


def is_sample(file_id: str | None) -> bool:
    return file_id == _sample_id()
