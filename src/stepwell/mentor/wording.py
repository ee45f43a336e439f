"""Small pieces of English that the mentor's sentences share."""

from stepwell.text._wording import counted


def duration(seconds: float) -> str:
    if seconds < 90:
        return counted(max(1, round(seconds)), "second")
    return counted(round(seconds / 60), "minute")


def clipped(text: str, length: int = 160) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
