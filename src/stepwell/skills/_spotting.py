"""Every place where a text spells a skill's name, before asking whether it means the skill."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from stepwell.skills.catalogue import IDEAS, Needs, Skill, Spelling, catalogue
from stepwell.text._words import WORD, fold

# How far any rule looks to either side of a name. This is what keeps the work linear.
REACH = 48

_INSIDE_NAME = re.compile(r"[^\S\n]{0,3}(?:[-‐‑–/]|\n)?[^\S\n]{0,3}|[.'’_]")
_ENDS_COMPOUND = re.compile(r"(?<=\w-)\w{1,20} ")
_VERSIONED = re.compile(r"(\D{3,})\d{1,2}")


@dataclass(slots=True)
class Spot:
    text: str
    skill: Skill
    spelling: Spelling
    start: int
    end: int

    @property
    def written(self) -> str:
        return self.text[self.start : self.end]

    @property
    def before(self) -> str:
        if self.start <= REACH:
            return self.text[: self.start]
        # The mark stops a pattern from taking the cut for the start of the text.
        return "x" + self.text[self.start - REACH : self.start]

    @property
    def after(self) -> str:
        return self.text[self.end : self.end + REACH]

    @property
    def is_ambiguous(self) -> bool:
        return self.spelling.needs is not Needs.NOTHING

    @property
    def is_cased_as_name(self) -> bool:
        """Capitals tell a name from a word, unless everything around is in capitals too."""
        written, name = self.written, self.spelling.text
        acronym = name.removesuffix("s")
        if written.islower() or (acronym.isupper() and not written.startswith(acronym)):
            return False
        return not (written.isupper() and (self.before[-12:] + self.after[:12]).isupper())


def spots_in(text: str) -> Iterator[Spot]:
    """The longest name wins at each place, and spots never overlap."""
    words = list(WORD.finditer(text))
    keys = [fold(word[0]) for word in words]
    openings, spellings = catalogue().openings, catalogue().spellings

    def names_from(first: int) -> dict[int, Spelling]:
        key, at = keys[first], first
        single = spellings.get(key) or _without_version(key)
        found = {first: single} if single else {}
        # "System-level design" and "cutting-edge AI" hold neither "level design" nor "edge AI".
        if key not in openings or _ENDS_COMPOUND.match(text, words[first].start()):
            return found
        while key in openings and at + 1 < len(words):
            if not _INSIDE_NAME.fullmatch(text, words[at].end(), words[at + 1].start()):
                break
            at += 1
            key = f"{key} {keys[at]}"
            if key in spellings:
                found[at] = spellings[key]
        return found

    first = 0
    while first < len(words):
        found = names_from(first)
        last = max(found, default=first)
        # "Java Spring Boot" is Java and Spring Boot, although "Java Spring" is a name too.
        for shorter in list(found)[:-1]:
            if any(end > last and _is_product(x) for end, x in names_from(shorter + 1).items()):
                last = shorter
        if found and (skill := found[last].skill):
            yield Spot(text, skill, found[last], words[first].start(), words[last].end())
        first = last + 1


def _is_product(spelling: Spelling | None) -> bool:
    return bool(spelling and spelling.skill and spelling.skill.kind not in IDEAS)


def _without_version(key: str) -> Spelling | None:
    """ "Python3" and "Vue2" are Python and Vue."""
    versioned = _VERSIONED.fullmatch(key) if key[-1].isdigit() else None
    spelling = catalogue().spellings.get(versioned[1]) if versioned else None
    return spelling if _is_product(spelling) else None
