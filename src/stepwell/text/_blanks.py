"""Text that shows nothing."""

import unicodedata

_UNSEEN = ("Zs", "Zl", "Zp", "Cc", "Cf", "Mn")
# Unicode files these as letters and symbols: the Hangul fillers and the empty Braille cell.
_DRAWN_EMPTY = "\u115f\u1160\u3164\uffa0\u2800"


def is_blank(text: str) -> bool:
    """It has only spaces of any width, control characters, and marks with nothing to sit on."""
    return all(unicodedata.category(char) in _UNSEEN or char in _DRAWN_EMPTY for char in text)
