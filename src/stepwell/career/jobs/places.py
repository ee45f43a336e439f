"""Knows that Bangalore is Bengaluru and that both are in India."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from stepwell.content import CONTENT
from stepwell.text._words import has_phrase, key_of

_LONGEST_NAME_WORDS = 4
_ANYWHERE = re.compile(
    r"\b(?:fully|remote|anywhere|worldwide|world|global|work from home|wfh|in|the)\b"
)


@dataclass(frozen=True)
class Place:
    name: str
    kind: Literal["city", "country", "region", "unknown"]
    countries: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Whereabouts:
    """Where a listing is. Listings in one place share one of these."""

    words: str
    cities: frozenset[str]
    countries: frozenset[str]
    # The countries from which it may be done remotely, regions included.
    open_to: frozenset[str]
    remote: bool

    @property
    def is_unstated(self) -> bool:
        return not (self.countries or _ANYWHERE.sub("", self.words).strip())

    def is_in(self, place: Place) -> bool:
        if place.kind == "city":
            return place.name in self.cities
        if place.kind == "unknown":
            return has_phrase(self.words, place.name)
        return not place.countries.isdisjoint(self.countries)


@cache
def _gazetteer() -> dict[str, Place]:
    places: dict[str, Place] = {}
    regions: dict[str, set[str]] = {}
    for line in (CONTENT / "job_boards" / "places.txt").read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        code, country, within, cities = (part.strip() for part in line.split("|"))
        for names in filter(None, [country, *cities.split(", ")]):
            spellings = names.split(" = ")
            place = Place(
                spellings[0], "country" if names == country else "city", frozenset([code])
            )
            places |= dict.fromkeys(map(key_of, spellings), place)
        for region in within.split(", "):
            regions.setdefault(region, set()).add(code)
    return places | {key_of(n): Place(n, "region", frozenset(c)) for n, c in regions.items()}


def _places_in(text: str) -> list[Place]:
    """The longest name wins, so New Mexico is not in Mexico."""
    words, found, at = key_of(text).split(), [], 0
    while at < len(words):
        for length in range(min(_LONGEST_NAME_WORDS, len(words) - at), 0, -1):
            if place := _gazetteer().get(" ".join(words[at : at + length])):
                found.append(place)
                break
        at += length
    return list(dict.fromkeys(found))


def named_places(prose: str) -> list[str]:
    return [place.name for place in _places_in(re.sub(r"\b[Uu]s\b", "", prose))]


def country_code(text: str) -> str | None:
    return next((min(p.countries) for p in _places_in(text) if p.kind != "region"), None)


def wanted_places(text: str) -> list[Place]:
    """ "Pune, India" is one place. "Pune, Berlin" is two."""
    wanted: list[Place] = []
    for group in re.split(r"[;/\n]| or ", text):
        previous = None
        for part in filter(key_of, map(str.strip, group.split(","))):
            for place in _places_in(part) or [Place(part, "unknown")]:
                if not (previous and _only_qualifies(place, previous)):
                    wanted.append(place)
                previous = place
    return list(dict.fromkeys(wanted))


def _only_qualifies(place: Place, previous: Place) -> bool:
    if place.kind == "unknown":
        return len(place.name) == 2  # a state, as in "Austin, TX"
    in_it = previous.kind == "city" and previous.countries == place.countries
    return place.kind == "country" and in_it


def means_remote(place: Place) -> bool:
    return place.kind == "unknown" and not _ANYWHERE.sub("", key_of(place.name)).strip()


@lru_cache(maxsize=4096)
def whereabouts(location: str, countries: tuple[str, ...], remote: bool) -> Whereabouts:
    places = _places_in(" ; ".join([location, *countries]))
    codes = {name.lower() for name in countries if len(name) == 2}
    return Whereabouts(
        words=key_of(location),
        cities=frozenset(place.name for place in places if place.kind == "city"),
        countries=countries_of(place for place in places if place.kind != "region") | codes,
        open_to=countries_of(places) | codes,
        remote=remote,
    )


def countries_of(places: Iterable[Place]) -> frozenset[str]:
    return frozenset(code for place in places for code in place.countries)
