"""A posting's lines and links, made safe to store and show."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator

from stepwell import limits
from stepwell.documents.characters import clean
from stepwell.text._blanks import is_blank


def web_link(url: str | None) -> str | None:
    """The address if it is a plain http(s) one, or else None."""
    url = storable(url or "").strip().replace(" ", "%20")
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    plain = parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc
    return url if plain and url.isprintable() and len(url) <= limits.LINK_CHARS else None


def storable(text: str) -> str:
    """JSON can spell a NUL or half a surrogate pair. Databases hold neither."""
    return text.replace("\0", "").encode(errors="ignore").decode()


def _line(text: str) -> str:
    return "" if is_blank(text) else clean(storable(text))[: limits.SHORT_TEXT_CHARS]


Line = Annotated[str, AfterValidator(_line)]
Link = Annotated[str | None, AfterValidator(web_link)]
