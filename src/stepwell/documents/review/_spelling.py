"""Slips of spelling. A word is marked only if a common one is a key or two away from it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stepwell.documents.resume.addresses import EMAIL, URL
from stepwell.documents.resume.places import is_known_place
from stepwell.documents.resume.vocabulary import COMPANY, SCHOOL, SUBJECT
from stepwell.documents.review._finding import Finding, Spot, rewording
from stepwell.documents.review._subject import Subject
from stepwell.skills.catalogue import catalogue
from stepwell.text._forms import is_slip, plural
from stepwell.text._lexicon import listed, lists

if TYPE_CHECKING:
    from spellchecker import SpellChecker

_WORD = re.compile(r"(?<![\w'’./\\@#-])(?:[A-Z]?[a-z]{3,20}|[A-Z]{7,20})(?![\w'’@(]|[./\\]\w)")
_NAMES = ("name", "institution", "organization", "issuer", "awarder", "publisher")
_NOT_WORDS = (
    "url",
    "username",
    "email",
    "phone",
    "image",
    "address",
    "city",
    "region",
    "postal_code",
    "location",
)
# The dictionary is American.
_AMERICAN = (
    (r"is(?=(?:e[drs]?|ers|ing|ations?|ational|able)$)", "iz"),
    (r"ys(?=(?:e[drs]?|ers|ing)$)", "yz"),
    (r"(?<=\w\w)our(?=(?:s|ed|ing|ful|al|ite|ites|able|hood|hoods|less|er|ers)?$)", "or"),
    (r"(?<=[tb])re(?=s?$)", "er"),
    (r"(?<=[tb])red$", "ered"),
    (r"(?<=\w\w[aei])ll(?=(?:ed|ing|er|ers|or|ors)$)", "l"),
    (r"ence(?=s?$)(?<=[fc]ence)", "ense"),
)
_PREFIX = re.compile(
    r"^(?:re|pre|un|de|non|sub|multi|auto|micro|co|inter|over|under|geo|bio|cyber)"
)
# Of the dictionary's counts, which come from speech. Rarer words are no likelier than the slip.
_COMMON, _VERY_COMMON = 150, 1_500
_MOST_LOOKUPS = 400


@cache
def dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)


@cache
def _trade_words() -> frozenset[str]:
    named = {word for key in catalogue().spellings for word in key.split()}
    known = listed("spelling", "known")
    return frozenset(named.union(known, map(plural, known)))


@cache
def _skill_names() -> dict[str, str]:
    names = (name for skill in catalogue() for name in (skill.name, *skill.aliases))
    return {
        name.lower(): name
        for name in reversed(list(names))
        if name.isalpha() and len(name) > 4 and not name.islower()
    }


@cache
def _slips() -> dict[str, str]:
    return {
        wrong: right for right, wrongs in lists("spelling", "slips").items() for wrong in wrongs
    }


def is_word(word: str) -> bool:
    counts, trade = dictionary().word_frequency.dictionary, _trade_words()
    forms = {word, *(re.sub(british, american, word) for british, american in _AMERICAN)}
    if any(form in counts or form in trade for form in forms):
        return True
    roots = {
        word.removesuffix("s"),
        re.sub(r"(?:ed|ing)$", "", word),
        re.sub(r"(?:ed|ing)$", "e", word),
    }
    if any(root in trade and root not in counts for root in roots):
        return True
    # A verb makes a tool's name: "serializers", "profilers".
    if (
        (verb := re.fullmatch(r"(\w{5,})(?:er|(?<=at)or)s?", word))
        and f"{verb[1]}ed" in counts
        and len(word) > 8
    ):
        return True
    rest = _PREFIX.sub("", word)
    return len(rest) > 4 and rest != word and is_word(rest)


@lru_cache(maxsize=4096)
def _meant(word: str, is_term: bool, may_be_name: bool) -> str | None:
    """`is_term` is for an item in a list of skills."""
    if word in _slips():
        return _slips()[word]
    if is_word(word) or is_known_place(word):
        return None
    # A PDF may lose the space in "React for".
    if (glued := re.fullmatch(r"(\w{4,})(?:for|with|and|the|using)", word)) and is_word(glued[1]):
        return None
    if word.endswith("ys") and is_word(f"{word[:-2]}ies"):
        return f"{word[:-2]}ies"
    near = process.extractOne(word, list(_skill_names()), scorer=OSA.distance, score_cutoff=1)
    if near and near[0][0] == word[0] and (len(word) > 6 or is_term) and word[:-1] != near[0]:
        return _skill_names()[near[0]]
    if len(word) < (8 if may_be_name or is_term else 5):
        return None
    counts = dictionary().word_frequency.dictionary
    near_words = {*(dictionary().candidates(word) or ()), *_near_in_the_trade(word)}
    likely = sorted(x for x in near_words if x != word and x.isalpha() and _is_likely_slip(word, x))
    best = max(
        likely,
        key=lambda x: (len(x) > len(word) and x in _trade_words(), counts.get(x, 0)),
        default="",
    )
    least = _VERY_COMMON if may_be_name or len(word) < 7 else _COMMON
    is_common = counts.get(best, 0) >= least or best in _trade_words() or (best and len(word) > 9)
    is_joined = any(
        counts.get(word[:at], 0) > _VERY_COMMON and counts.get(word[at:], 0) > _VERY_COMMON
        for at in range(4, len(word) - 3)
    )
    # A plural that the dictionary lacks, such as "learnings", is no slip.
    is_plural = word == f"{best}s" and best.endswith(("ing", "al", "ion", "er", "or"))
    return best if is_common and not (is_joined or is_plural) else None


def _near_in_the_trade(word: str) -> list[str]:
    same_initial = [each for each in _trade_words() if each[0] == word[0]] if len(word) > 7 else []
    return [each for each in same_initial if is_slip(word, each)]


def _is_likely_slip(word: str, meant: str) -> bool:
    """With one consonant changed, a short word is more often another: snubber, snubbed."""
    changed = [{a, b} for a, b in zip(word, meant, strict=False) if a != b]
    is_swap = len(word) == len(meant) and len(changed) == 1
    sounds_alike = is_swap and any(changed[0] <= set(alike) for alike in ("aeiouy", "cskz"))
    return word[0] == meant[0] and (not is_swap or sounds_alike or len(word) > 8)


def misspellings(subject: Subject) -> Iterator[Finding]:
    resume = subject.resume
    names = [
        resume.basics.name,
        *(x.name for x in resume.work),
        *(x.name for x in resume.projects if " " not in x.name),
    ]
    own = {
        word
        for name in names
        for word in re.findall(r"[a-z]+", name.lower())
        if word not in _slips()
    }
    found: dict[tuple[str, str], list[tuple[Spot, str]]] = {}
    looked_up: set[str] = set()
    for field, spot in subject.spots:
        is_name = field in _NAMES and spot.part not in ("projects", "skills", "certificates")
        text = "" if field in _NOT_WORDS else spot.text
        text = URL.sub(" ", EMAIL.sub(" ", text)) if "." in text.rstrip(".") else text
        for word in _WORD.finditer(text):
            plain = word[0].lower()
            if plain in own or (
                plain in dictionary().word_frequency.dictionary and plain not in _slips()
            ):
                continue
            # A line may break inside a word: "Photo graphy".
            if is_word(text[: word.start()].rstrip().rpartition(" ")[2].lower()[-20:] + plain):
                continue
            looked_up.add(plain)
            opens = word.start() < 3 and field in ("highlights", "summary", "description")
            may_be_name = is_name or not (word[0].islower() or opens)
            meant = len(looked_up) <= _MOST_LOOKUPS and _meant(
                plain, field == "keywords", may_be_name
            )
            # Of a college's name only such words as "University" can be checked.
            if meant and (
                not is_name or any(x.fullmatch(meant) for x in (SCHOOL, SUBJECT, COMPANY))
            ):
                found.setdefault((plain, meant), []).append((spot, word[0]))
    for (_, meant), places in found.items():
        spots = {spot.text: spot for spot, _ in places}
        written = places[0][1]
        changes = [(spot, _respelt(spot.text, written, meant)) for spot in spots.values()]
        yield Finding(
            kind="spelling",
            weight="medium",
            title=f"“{written}” looks misspelt",
            advice=f"Did you mean “{_cased(meant, written)}”? A slip suggests that you do not "
            "check your work, and a search for the word will not find it.",
            where=places[0][0].entry,
            marks=[mark for spot, word in places for mark in subject.mark(spot.text, word)],
            fixes=[rewording(f"Write “{_cased(meant, written)}”", changes)],
        )


def _cased(meant: str, written: str) -> str:
    if not meant.islower():
        return meant
    return (
        meant.upper() if written.isupper() else meant.capitalize() if written.istitle() else meant
    )


def _respelt(text: str, written: str, meant: str) -> str:
    return re.sub(rf"(?i)\b{written}\b", lambda word: _cased(meant, word[0]), text)
