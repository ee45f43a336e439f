"""Matches a student's search words to a listing's title, company and skills."""

import re
import sys

from stepwell.skills.catalogue import catalogue
from stepwell.text._words import key_of

_SAYS_NOTHING = re.compile(
    r"\b(?:interns?|internships?|jobs?|roles?|positions?|in|at|for|and|or|an?|the|with|of)\b"
)
_ENDING = re.compile(r"(?<=\w{4})(?:ing|ment|ers?|ists?|ics|sts?|sis|tics|s|e)+$")
_SAME = {"develop": "engin", "dev": "engin", "swe": "softwar", "sde": "softwar", "scient": "scienc"}
_COMPOUND = re.compile(r"\b(front|back|full) (end|stack)\b")


def stems_of(text: str) -> frozenset[str]:
    words = _SAYS_NOTHING.sub(" ", _COMPOUND.sub(r"\1\2", key_of(text))).split()
    stems = (_ENDING.sub("", word) for word in words)
    return frozenset(sys.intern(_SAME.get(stem, stem)) for stem in stems)


def wanted_stems(query: str) -> frozenset[str]:
    """An alias stands for its skill, so "k8s" finds Kubernetes."""
    words = key_of(query).split()
    skills = map(catalogue().find, words)
    named = (
        skill.name if skill and skill.kind not in ("field", "practice", "industry") else word
        for word, skill in zip(words, skills, strict=True)
    )
    return stems_of(re.sub(r"\bml\b", "machine learning", " ".join(named)))
