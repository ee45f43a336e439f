"""Makes what it can of a web search's hit: a page's title and a snippet."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from stepwell.career.gaps._safe_text import web_link
from stepwell.career.jobs.internships import is_internship, names_internship
from stepwell.career.jobs.listing import Listing
from stepwell.career.jobs.places import named_places
from stepwell.career.jobs.sources.fields import is_remote, text_at
from stepwell.career.jobs.sources.source import Item

_LIST_TITLE = re.compile(
    r"^\W*(?!20\d\d\b)\d[\d,]*\+? (?!(?:month|week|day|year)s?\b).*\b(?:jobs|internships|vacancies"
    r"|openings)\b|^(?:top|best|how to|what is)\b"
    r"|\b(?:jobs|internships|vacancies) (?:in|for|near)\b"
    r"|\b(?:interview questions|salaries|resume examples)\b",
    re.I,
)
_LIST_PATH = re.compile(
    r"/search/?$|/q-.*jobs|-jobs(?:-in-[\w-]+)?/?$|^/internships/.*internship/?$"
)
_SITE = re.compile(
    r"\s[-–|]\s(?:linkedin|indeed|naukri|internshala|glassdoor|wellfound|unstop|lever|greenhouse"
    r"|foundit|jobs|careers)(?:\.com| india)?$",
    re.I,
)
_SHAPES = [
    re.compile(shape, re.I)
    for shape in (
        r"(?P<company>.+?) (?:is )?hiring (?:for )?(?P<title>.+?)(?: in .+)?",
        r"(?:job application for )?(?P<title>.+?) (?:at|@) (?P<company>.+?)"
        r"(?:(?: [-–|]|,| in) .+)?",
    )
]
_AGO = re.compile(r"(\d{1,3}) (hour|day|week|month)s? ago")
_HOURS = {"hour": 1, "day": 24, "week": 7 * 24, "month": 30 * 24}
_STAFF_ROLE = re.compile(r"\b(?:senior|sr|lead|manager|director|head|principal|internal)\b", re.I)


def listing_of_hit(now: datetime, listing_id: str, hit: Item) -> Listing | None:
    """None for a page of search results, an article, or a job that is no internship."""
    heading, snippet, url = hit["title"][:300], text_at(hit, "snippet"), web_link(hit["link"])
    if url is None:
        raise ValueError("The hit has no link.")
    if _LIST_TITLE.search(heading) or _LIST_PATH.search(urlsplit(url).path):
        return None
    if not is_internship(heading) and (
        _STAFF_ROLE.search(heading) or not names_internship(snippet)
    ):
        return None
    title, company = _title_and_company(_SITE.sub("", heading))
    return Listing(
        id=listing_id,
        origin="serper",
        title=title,
        company=company or (urlsplit(url).hostname or "").removeprefix("www."),
        url=url,
        location=", ".join(named_places(heading) or named_places(snippet)),
        remote=is_remote(heading, ""),
        posted_at=_posted(text_at(hit, "date"), now),
        text=snippet,
    )


def _title_and_company(heading: str) -> tuple[str, str]:
    for shape in _SHAPES:
        if found := shape.fullmatch(heading):
            return found["title"], found["company"]
    parts = re.split(r"\s[-–—|]\s", heading)
    title = next(filter(names_internship, parts), parts[0])
    others = (
        part
        for part in parts
        if part != title and not named_places(part) and not re.search(r"(?i)remote|20\d\d", part)
    )
    return title, next(others, "")


def _posted(written: str, now: datetime) -> datetime | None:
    if ago := _AGO.fullmatch(written):
        return now - timedelta(hours=int(ago[1]) * _HOURS[ago[2]])
    for layout in ("%b %d, %Y", "%d %b %Y"):
        with suppress(ValueError):
            return datetime.strptime(written, layout).replace(tzinfo=UTC)
    return None
