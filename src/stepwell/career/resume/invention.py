"""Checks a rewrite against its source.

No list could name everything that a model might invent, so the rule runs the other way: each word
of a rewrite must be in the source, be a plain synonym of a word there, or carry no claim.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from stepwell.documents.resume.vocabulary import DEGREE, TITLE
from stepwell.skills.catalogue import catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.text._forms import stem
from stepwell.text._negation import spell_out


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_GLUE = _words(
    """a an the and of in on at to for with by from as into via through that which who whose where
    is are was were be been being has have had it its their them this these those i my using
    including per each so while"""
)
_SYNONYMS = [
    _words(group)
    for group in (
        "built build made make created developed implemented wrote write written coded programmed",
        "used applied utilised utilized employed",
        "cut reduced lowered decreased",
        "increased raised grew grow",
        "fixed resolved corrected repaired",
        "helped assisted supported",
        "worked contributed",
        "taught teach tutored",
        "ran run conducted held",
        "led lead headed",
        "found find identified",
        "drew draw plotted",
        "let allowed enabled",
        "showed shown displayed",
        "shipped released delivered",
        "rebuilt rebuild rewrote rewrite reimplemented",
        "analysed analyzed examined",
        "organised organized arranged",
        "optimised optimized",
        "app application",
        "site website",
        "quickest fastest",
        "seeking looking",
    )
]
# Leaving one of these out makes a claim bigger. Any of a group may stand for another.
_LIMITS = [
    _words(group)
    for group in (
        "not no never without nor cannot",
        "helped assisted supported contributed participated involved part co jointly",
        "team teammates group classmates partner together collaborated we our",
        "about around approximately roughly nearly almost estimated ~",
        "upto",
        "planned planning proposed hoping aiming aspiring intend will would could tried attempted",
        "learning studying beginner basic basics familiar",
        "prototype demo mock simulated sample toy clone tutorial",
        "under supervised guided",
        "student undergraduate pursuing",
        "intern internship trainee",
    )
]
# A summary may say that the student has the skills that the resume shows.
_SUMMARY_WORDS = _words("skills skill knows")
_NUMBER_WORDS = _words(
    """one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty
    dozen dozens hundred hundreds thousand thousands million millions lakh crore half twice"""
)
_DATES = re.compile(
    r"(?:19|20)\d\d|jan(?:uary)?|feb(?:ruary)?|march|april|june|july|august|september|october"
    r"|november|december|summer|winter|spring|autumn"
)
_DIRECTIONS = ("from", "to")
_SKILL = "skill:"
# Apart from punctuation every character is in some token, so none goes unchecked.
_TOKEN = re.compile(
    r"[$€£₹]?\d+(?:[.,]\d+)*[^\W\d_]*[%+]*|[^\W\d_][^\W_]*|[^\s.,;:()'’\"“”/&–—-]|[.;,](?!\S)"
)
_STOPS = (".", ";", ",")


@dataclass(frozen=True)
class _Word:
    shown: str
    key: str
    """A stem, a number without its commas, or a skill's canonical name."""

    @property
    def plain(self) -> str:
        return self.shown.lower()

    @property
    def is_skill(self) -> bool:
        return self.key.startswith(_SKILL)

    @property
    def is_number(self) -> bool:
        starts_as_one = self.plain.lstrip("$€£₹")[:1].isdigit()
        return not self.is_skill and (starts_as_one or self.plain in _NUMBER_WORDS)

    @property
    def is_glue(self) -> bool:
        return self.plain in _GLUE or self.plain in _STOPS


def find_invention(
    source: str, rewrite: str, *, skills: Collection[str] = (), is_summary: bool = False
) -> str | None:
    """Why the rewrite must be thrown away, if it must. It may also name any of `skills`."""
    old, new = _read(source), _read(rewrite)
    if all(word.is_glue for word in new):
        return "It was empty."
    if len(new) > 1.5 * len(old) + (16 if is_summary else 8):
        return "It was much longer than your own words."
    own = {word.key.removeprefix(_SKILL) for word in old if word.is_skill}
    implied = own | {other for skill in own for other in catalogue().implied(skill)}
    allowed = _vocabulary(source, old) | {_SKILL + name for name in (*implied, *skills)}
    if is_summary:
        allowed |= set(map(stem, _SUMMARY_WORDS))
    added = [word for word in new if not _is_supported(word, allowed)]
    if added:
        return f"It added {min(map(_kind_of, added))[1]} that your own words do not have."
    borrowed = {_SKILL + name for name in skills if name not in implied}
    faults = (
        *_moved_numbers(old, new),
        *_reversals(old, new),
        *_omissions(old, new),
        *(_borrowed_figures(new, borrowed) if is_summary else ()),
    )
    return next(iter(faults), None)


def _tokens(text: str) -> list[_Word]:
    text = re.sub(r"['’]s\b", "", spell_out(text))
    return [
        _Word(token, stem(token.lower()) if token.isalpha() else token.lower().replace(",", ""))
        for token in _TOKEN.findall(text)
    ]


def _read(text: str) -> list[_Word]:
    text = unicodedata.normalize("NFKC", text).replace("‑", "-").replace("‐", "-")
    text = re.sub(r"(?i)\bup to\b", "upto", text)
    words, at = [], 0
    for mention in find_mentions(text):
        words += _tokens(text[at : mention.start])
        words.append(_Word(text[mention.start : mention.end], _SKILL + mention.skill))
        at = max(at, mention.end)
    return words + _tokens(text[at:])


def _vocabulary(source: str, old: list[_Word]) -> set[str]:
    keys = {word.key for word in (*old, *_tokens(source))}
    # "Developer" and "developed" share a stem, so a title has to be there as a title.
    keys |= {f"title:{title.lower().removesuffix('s')}" for title in re.findall(r"\w+", source)}
    for group in _SYNONYMS:
        if not keys.isdisjoint(stems := set(map(stem, group))):
            keys |= stems
    return keys


def _is_supported(word: _Word, allowed: set[str]) -> bool:
    if TITLE.fullmatch(word.plain):
        return f"title:{word.plain.removesuffix('s')}" in allowed
    if word.is_skill and word.key not in allowed:
        # The source may have the same words in a setting where they were not taken for a skill.
        return word.shown.islower() and _is_among(word, allowed)
    return word.is_glue or word.key in allowed


def _is_among(word: _Word, keys: set[str]) -> bool:
    return word.key in keys or all(part.key in keys for part in _tokens(word.shown))


def _kind_of(word: _Word) -> tuple[int, str]:
    """The lowest is the one most worth telling the student."""
    kinds = (
        (_DATES.fullmatch(word.plain), "a date"),
        (word.is_number, "a number"),
        (word.is_skill, "a skill"),
        (DEGREE.fullmatch(word.plain), "a degree"),
        (TITLE.fullmatch(word.plain), "a title"),
        (word.shown[0].isupper() and not word.plain.endswith("ed"), "a name"),
        (True, "a claim"),
    )
    return next((rank, name) for rank, (fits, name) in enumerate(kinds) if fits)


def _settings(words: list[_Word]) -> Iterator[tuple[str, str, list[str]]]:
    """Each number, with the direction before it and the words that say what it counts."""
    for index, word in enumerate(words):
        if word.is_number:
            before = words[index - 1].plain if index else ""
            counted = []
            for after in words[index + 1 : index + 4]:
                if after.is_glue or after.is_number:
                    break
                counted.append(after.key)
            yield word.key, before if before in _DIRECTIONS else "", counted


def _moved_numbers(old: list[_Word], new: list[_Word]) -> Iterator[str]:
    known = list(_settings(old))
    for number, direction, counted in _settings(new):
        same = [(way, nouns) for other, way, nouns in known if other == number]
        if not any(
            direction == way and (not counted or counted[0] in nouns or "%" in number)
            for way, nouns in same
        ):
            yield "It attached one of your numbers to something else."
    if [n for n, _, _ in known if "%" in n] != [n for n, _, _ in _settings(new) if "%" in n]:
        yield "It moved or left out one of your percentages."


def _reversals(old: list[_Word], new: list[_Word]) -> Iterator[str]:
    def moves(words: list[_Word]) -> set[tuple[str, str]]:
        return {(a.plain, b.key) for a, b in pairwise(words) if a.plain in _DIRECTIONS}

    before = moves(old)
    for way, key in moves(new) - before:
        if ("to" if way == "from" else "from", key) in before:
            yield "It swapped “from” and “to”."


def _omissions(old: list[_Word], new: list[_Word]) -> Iterator[str]:
    kept = {word.key for word in new} | {t.key for w in new for t in _tokens(w.shown)}
    for word in old:
        limit = next((group for group in _LIMITS if stem(word.plain) in map(stem, group)), None)
        if limit and kept.isdisjoint(map(stem, limit)):
            yield f"It left out “{word.shown}”, which makes the claim bigger."
        elif (word.is_number or word.is_skill) and not _is_among(word, kept):
            yield f"It left out “{word.shown}”."
    if not _negated(old) <= _negated(new):
        yield "It changed what was denied."


def _negated(words: list[_Word]) -> set[str]:
    meant = [word for word in words if not word.is_glue]
    return {b.key for a, b in pairwise(meant) if a.plain in _LIMITS[0]}


def _borrowed_figures(new: list[_Word], borrowed: set[str]) -> Iterator[str]:
    """Two years of Python must not become two years of Python and Docker."""
    has_number = has_borrowed = False
    for word in new:
        has_number |= word.is_number
        has_borrowed |= word.key in borrowed
        if has_number and has_borrowed:
            yield "It attached one of your numbers to another skill."
        if word.plain == ".":
            has_number = has_borrowed = False
