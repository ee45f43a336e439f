"""What is extracted from a listing: once, and again only when the engine changes."""

import hashlib
from functools import cache
from pathlib import Path

from pydantic import BaseModel

import stepwell.skills
import stepwell.text
from stepwell.career.jobs import scams
from stepwell.career.jobs.listing import Listing
from stepwell.career.jobs.scams import ScamSign, scam_signs
from stepwell.content import CONTENT
from stepwell.skills.posting import Posting, read_posting


class Reading(BaseModel):
    posting: Posting
    warnings: list[ScamSign]


def read_listing(listing: Listing) -> Reading:
    return Reading(
        posting=read_posting(listing.text, title=listing.title, company=listing.company or None),
        warnings=scam_signs(f"{listing.title}\n{listing.text}"),
    )


@cache
def engine_version() -> str:
    """A digest of the rules and the catalogue, so that nobody has to remember to raise it."""
    files = [
        *sorted(Path(stepwell.skills.__file__).parent.glob("*.py")),
        *sorted(Path(stepwell.text.__file__).parent.glob("*.py")),
        *sorted((CONTENT / "skills").glob("*.*")),
        *sorted((CONTENT / "postings").glob("*.*")),
        Path(scams.__file__),
        Path(__file__),
    ]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
