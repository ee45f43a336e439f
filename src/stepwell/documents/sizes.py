"""The limits on a file, checked before the work that they guard."""

from stepwell import limits
from stepwell.errors import BadInput, TooLarge


def check_size(data: bytes) -> None:
    if not data:
        raise BadInput("This file is empty. Check that it was saved, and try again.")
    if len(data) > limits.FILE_BYTES:
        raise TooLarge(
            f"This file is over the limit of {limits.in_words(limits.FILE_BYTES)}. "
            "Save a smaller copy."
        )


def check_upload(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise TooLarge(
            f"The file is over the limit of {limits.in_words(limit)}. Use a smaller one."
        )


def check_length(characters: int) -> None:
    if characters > limits.DOCUMENT_CHARS:
        raise TooLarge(
            f"This document is over the limit of {limits.DOCUMENT_CHARS:,} characters. "
            "Keep only the resume or the posting."
        )
