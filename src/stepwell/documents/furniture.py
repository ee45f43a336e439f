"""Text that belongs to the page and not to the document."""

import re

_PAGE_NUMBER = re.compile(
    r"(?:.{0,60}[\s|·–—-])?(?:page\s*\d{0,2}(?:\s*(?:of|/)\s*\d{0,2})?|\d\s*(?:of|/)\s*\d)"
    r"|[-–\s]*\d{1,2}[-–\s]*",
    re.IGNORECASE,
)


def is_page_number(text: str) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(text))
