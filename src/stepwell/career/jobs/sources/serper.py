"""Google's results, through Serper."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import SecretStr

from stepwell import limits
from stepwell.career.jobs.download import Download, FetchFailed, download
from stepwell.career.jobs.listing import id_from
from stepwell.career.jobs.places import country_code
from stepwell.career.jobs.sources.hits import listing_of_hit
from stepwell.career.jobs.sources.source import (
    NOT_LISTINGS,
    Ask,
    Batch,
    collect,
    json_of,
    refusal,
)

# Free accounts are refused more.
_PAGE_SIZE = 10
_OPERATORS = re.compile(r"\b(?:site|inurl|intitle):\S+|[\"“”]")


@dataclass(frozen=True)
class Serper:
    url: str
    key: SecretStr

    def fetch(self, ask: Ask) -> Batch:
        hits: list[Any] = []
        for page in range(1, ask.pages + 1):
            found = self._page(ask, page)
            hits += found
            if len(found) < _PAGE_SIZE:
                break
        return collect(
            hits, lambda hit: id_from("serper", hit["link"]), partial(listing_of_hit, ask.now)
        )

    def _page(self, ask: Ask, page: int) -> list[Any]:
        words = f"{ask.term} {ask.place}".strip()
        body: dict[str, object] = {"q": words, "num": _PAGE_SIZE, "page": page, "hl": "en"}
        if code := country_code(ask.place):
            body["gl"] = code
        reply = self._post(body)
        if reply.status == 400 and b"pattern not allowed" in reply.body:
            reply = self._post(body | {"q": " ".join(_OPERATORS.sub(" ", words).split())})
        if reply.status != 200:
            raise _failure(reply)
        found = json_of(reply)
        hits = found.get("organic", []) if isinstance(found, dict) else None
        if not isinstance(hits, list):
            raise FetchFailed(NOT_LISTINGS)
        return hits

    def _post(self, body: dict[str, object]) -> Download:
        return download(
            f"{self.url.rstrip('/')}/search",
            most_bytes=limits.PAGE_BYTES,
            headers={"X-API-KEY": self.key.get_secret_value().strip()},
            json=body,
        )


def _failure(reply: Download) -> FetchFailed:
    if reply.status in (401, 403):
        return FetchFailed("It refused the key. Check SERPER_API_KEY.")
    if reply.status == 400 and b"credits" in reply.body.lower():
        return FetchFailed("The account has no credits left.")
    return refusal(reply)
