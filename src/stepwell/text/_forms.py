"""The forms of one word: its stem, its plural, and a slip of the keys."""

from functools import lru_cache

import inflection

_SHORTEST_WITH_SLIPS = 7


@lru_cache(maxsize=20_000)
def stem(token: str) -> str:
    import snowballstemmer  # Slow to import, as it loads every language.

    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(token))


@lru_cache(maxsize=4096)
def plural(noun: str) -> str:
    return inflection.pluralize(noun)


@lru_cache(maxsize=4096)
def singular(noun: str) -> str:
    return inflection.singularize(noun)


def is_slip(written: str, wanted: str) -> bool:
    """One letter added, dropped, changed or swapped, in a word too long for that to be chance."""
    from rapidfuzz.distance import OSA

    could_be = len(wanted) >= _SHORTEST_WITH_SLIPS and written[0] == wanted[0]
    return could_be and OSA.distance(written, wanted, score_cutoff=1) <= 1
