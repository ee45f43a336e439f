"""Fetches one public page, if its site's robots.txt allows it."""

import re
import time
from collections.abc import Callable

import httpx
from protego import Protego

from stepwell import limits
from stepwell.career.jobs.download import AGENT, Download, FetchFailed, download
from stepwell.career.jobs.pages.guard import AddressGuard
from stepwell.errors import BadInput

_PASTE = "Copy the posting's text and paste it instead."
_NO_ROBOTS = re.compile(r"(?:^|\.)(?P<site>linkedin|indeed|naukri)\.(?:com?\.)?\w+\.?$")
_REDIRECTS = (301, 302, 303, 307, 308)


def fetch_page(url: str, guard: AddressGuard) -> Download:
    try:
        reply = _Visit(guard).page(httpx.URL(url))
    except (httpx.InvalidURL, UnicodeError):
        raise BadInput(f"That address, or one that it leads to, is not valid. {_PASTE}") from None
    except FetchFailed as failure:
        raise BadInput(f"The site could not be read. {failure} {_PASTE}") from None
    if reply.status in (404, 410):
        raise BadInput("There is no page at that address. The posting may have closed.")
    if reply.status != 200:
        raise BadInput(f"The site refused to show the page (HTTP {reply.status}). {_PASTE}")
    return reply


class _Visit:
    """Every request of one visit, redirects and robots.txt included, shares one deadline."""

    def __init__(self, guard: AddressGuard) -> None:
        self._guard = guard
        self._deadline = time.monotonic() + 2 * limits.FETCH_SECONDS
        self._robots: dict[httpx.URL, Protego] = {}

    def page(self, url: httpx.URL) -> Download:
        return self._follow(url, self._check_welcome)

    def _follow(self, url: httpx.URL, check: Callable[[httpx.URL], None] | None = None) -> Download:
        for _ in range(limits.REDIRECTS + 1):
            if site := _NO_ROBOTS.search(url.host):
                raise BadInput(f"{site[0].strip('.')} does not let programs read it. {_PASTE}")
            addresses = self._guard.addresses_for(url)
            if check:
                check(url)
            seconds = min(limits.FETCH_SECONDS, self._deadline - time.monotonic())
            reply = download(
                url, most_bytes=limits.PAGE_BYTES, address=addresses[0], seconds=seconds
            )
            if reply.status not in _REDIRECTS or "location" not in reply.headers:
                return reply
            url = url.join(reply.headers["location"])
        raise FetchFailed(f"It redirects more than {limits.REDIRECTS} times.")

    def _check_welcome(self, url: httpx.URL) -> None:
        robots_url = url.join("/robots.txt")
        if robots_url not in self._robots:
            reply = self._follow(robots_url)
            # RFC 9309: a missing file allows everything, and a failing one nothing.
            if reply.status >= 500:
                raise FetchFailed(f"Its robots.txt is failing (HTTP {reply.status}).")
            rules = reply.body.decode("utf-8-sig", "replace") if reply.status == 200 else ""
            self._robots[robots_url] = Protego.parse(rules)
        if not self._robots[robots_url].can_fetch(str(url), AGENT):
            raise BadInput(f"The site's robots.txt asks programs not to read that page. {_PASTE}")
