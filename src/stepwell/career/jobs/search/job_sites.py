"""Searches on the big job sites, for a student to open. Stepwell never reads those sites."""

import re
from urllib.parse import urlencode

from pydantic import BaseModel

from stepwell.career.jobs.places import country_code
from stepwell.career.jobs.search.queries import as_internship


class JobSiteLink(BaseModel):
    site: str
    url: str


def site_links(role: str, place: str) -> list[JobSiteLink]:
    words, country = as_internship(role), country_code(place)
    indeed = "in.indeed.com" if country == "in" else "www.indeed.com"
    urls = {
        "LinkedIn": "https://www.linkedin.com/jobs/search/?"
        + urlencode({"keywords": words, "location": place}),
        "Indeed": f"https://{indeed}/jobs?" + urlencode({"q": words, "l": place}),
        "Google": "https://www.google.com/search?" + urlencode({"q": f"{words} {place}".strip()}),
    }
    if country in ("in", None):
        topic = _slug(re.sub(r"(?i)\bintern(?:ship)?s?\b", "", role))
        where = f"-in-{_slug(place)}" if _slug(place) else ""
        urls = {
            "Internshala": "https://internshala.com/internships/"
            + (f"keywords-{topic}/" if topic else ""),
            "Naukri": f"https://www.naukri.com/{_slug(words)}-jobs{where}",
        } | urls
    return [JobSiteLink(site=site, url=url) for site, url in urls.items()]


def _slug(words: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", words.lower()))
