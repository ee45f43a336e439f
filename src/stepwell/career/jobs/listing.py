"""A posting as any source gives it, made safe to store and show."""

import hashlib
from datetime import UTC, date, datetime
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, Field

from stepwell import limits
from stepwell.documents.characters import clean

Origin = Literal["greenhouse", "lever", "lever-eu", "ashby", "serper", "page", "pasted"]


def id_from(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:32]


def web_link(url: str | None) -> str | None:
    """The address if it is a plain http(s) one, or else None."""
    url = _storable(url or "").strip().replace(" ", "%20")
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    plain = parts.scheme in ("http", "https") and parts.hostname and "@" not in parts.netloc
    return url if plain and url.isprintable() and len(url) <= limits.LINK_CHARS else None


def _storable(text: str) -> str:
    """JSON can spell a NUL or half a surrogate pair. Databases hold neither."""
    return text.replace("\0", "").encode(errors="ignore").decode()


def _line(text: str) -> str:
    return clean(_storable(text))[: limits.SHORT_TEXT_CHARS]


def _body(text: str) -> str:
    return _storable(text).strip()[: limits.DOCUMENT_CHARS]


def _believable(at: datetime | None) -> datetime | None:
    if at is None or not 2000 <= at.year <= 2100:
        return None
    return at if at.tzinfo else at.replace(tzinfo=UTC)


Line = Annotated[str, AfterValidator(_line)]
Link = Annotated[str | None, AfterValidator(web_link)]
ListingId = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


class Listing(BaseModel):
    id: ListingId
    origin: Origin
    title: Line
    company: Line = ""
    url: Link = None
    location: Line = ""
    # Countries that the source names apart from `location`.
    countries: list[Line] = []
    remote: bool = False
    pay: Line = ""
    posted_at: Annotated[datetime | None, AfterValidator(_believable)] = None
    deadline: date | None = None
    # Never HTML: markup is reduced to text as it arrives, so there is none to escape later.
    text: Annotated[str, AfterValidator(_body)] = ""

    @property
    def is_snippet(self) -> bool:
        return self.origin == "serper"
