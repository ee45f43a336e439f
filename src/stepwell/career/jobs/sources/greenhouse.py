"""Greenhouse's job board API."""

import html
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote

from stepwell.career.jobs.internships import is_internship
from stepwell.career.jobs.listing import Listing
from stepwell.career.jobs.sources.fields import day_of, is_remote, list_at, text_at, time_of
from stepwell.career.jobs.sources.source import Ask, Batch, Item, fetch_whole_board
from stepwell.documents.html import html_to_text


@dataclass(frozen=True)
class Greenhouse:
    url: str

    def fetch(self, ask: Ask) -> Batch:
        url = f"{self.url.rstrip('/')}/v1/boards/{quote(ask.term)}/jobs?content=true"
        return fetch_whole_board(url, "greenhouse", ask, partial(_listing, ask.company))


def _listing(company: str, listing_id: str, job: Item) -> Listing | None:
    if not is_internship(job["title"], _employment_type(job)):
        return None
    location = text_at(job, "location", "name")
    return Listing(
        id=listing_id,
        origin="greenhouse",
        title=job["title"],
        company=text_at(job, "company_name") or company,
        url=job["absolute_url"],
        location=location,
        remote=is_remote(job["title"], location),
        posted_at=time_of(job.get("first_published")),
        deadline=day_of(job.get("application_deadline")),
        text=html_to_text(html.unescape(text_at(job, "content"))),
    )


def _employment_type(job: Item) -> str:
    """Greenhouse has no such field, but some companies add one of their own."""
    fields = list_at(job, "metadata")
    return " ".join(text_at(f, "value") for f in fields if "type" in text_at(f, "name").lower())
