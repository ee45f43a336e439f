"""Ashby's job posting API."""

from dataclasses import dataclass
from functools import partial
from urllib.parse import quote

from stepwell.career.jobs.internships import is_internship
from stepwell.career.jobs.listing import Listing
from stepwell.career.jobs.sources.fields import (
    distinct,
    is_remote,
    list_at,
    reads_as_remote,
    text_at,
    time_of,
)
from stepwell.career.jobs.sources.source import Ask, Batch, Item, fetch_whole_board
from stepwell.documents.html import html_to_text


@dataclass(frozen=True)
class Ashby:
    url: str

    def fetch(self, ask: Ask) -> Batch:
        path = f"/posting-api/job-board/{quote(ask.term)}?includeCompensation=true"
        convert = partial(_internship, ask.company)
        return fetch_whole_board(self.url.rstrip("/") + path, "ashby", ask, convert)


def _internship(company: str, listing_id: str, job: Item) -> Listing | None:
    wanted = is_internship(job["title"], text_at(job, "employmentType"))
    return listing_of(company, listing_id, job) if wanted and job.get("isListed", True) else None


def listing_of(company: str, listing_id: str, job: Item) -> Listing:
    sites = [job, *list_at(job, "secondaryLocations")]
    location = "; ".join(distinct(text_at(site, "location") for site in sites))
    text = html_to_text(text_at(job, "descriptionHtml")) or text_at(job, "descriptionPlain")
    workplace = text_at(job, "workplaceType")
    if not workplace and job.get("isRemote") and reads_as_remote(location, text):
        workplace = "remote"
    return Listing(
        id=listing_id,
        origin="ashby",
        title=job["title"],
        company=company,
        url=job["jobUrl"],
        location=location,
        countries=distinct(
            text_at(site, "address", "postalAddress", "addressCountry") for site in sites
        ),
        remote=is_remote(job["title"], location, workplace),
        pay=text_at(job, "compensation", "compensationTierSummary")
        if job.get("shouldDisplayCompensationOnJobPostings", True)
        else "",
        posted_at=time_of(job.get("publishedAt")),
        text=text,
    )
