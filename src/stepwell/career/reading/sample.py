"""Telling the made-up sample resume from a student's own."""

import hashlib
from functools import cache

from stepwell.content import CONTENT


@cache
def _sample_id() -> str:
    return hashlib.sha256((CONTENT / "samples/resume.pdf").read_bytes()).hexdigest()


def is_sample(file_id: str | None) -> bool:
    return file_id == _sample_id()
