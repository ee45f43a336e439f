"""Reads prose into the words that carry its meaning, each knowing whether it is denied."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from stepwell.career.interview.marking import lexicon
from stepwell.text._forms import is_slip, stem
from stepwell.text._negation import NEGATORS, denials_in, spell_out
from stepwell.text._sentences import split_sentences

_TOKEN = re.compile(r"[^\W_]+(?:\+\+|#)?|[=!<>]=+|&&|\|\||[,;:()]")
_REWRITES = [(re.compile(pattern), plain) for pattern, plain in lexicon.REWRITES]
_EMPTY = lexicon.GLUE | lexicon.JOINERS | lexicon.FILLERS


@dataclass(frozen=True)
class Word:
    text: str
    meaning: str
    denied: bool
    clause: int


def tidy(text: str) -> str:
    """Lower case, with the typography of phones and word processors undone."""
    text = unicodedata.normalize("NFKC", text.replace("²", "^2").replace("³", "^3"))
    return text.translate(str.maketrans("‘’“”–—−", "''\"\"---")).casefold()


def sentences(text: str) -> list[str]:
    return list(filter(None, split_sentences(text)))


def tokens(text: str) -> list[str]:
    text = spell_out(tidy(text))
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return _TOKEN.findall(text)


def carries_meaning(token: str) -> bool:
    return token not in _EMPTY and token not in NEGATORS and token not in ",;:()"


@cache
def _synonyms() -> dict[str, str]:
    groups = (line.split() for line in lexicon.SYNONYMS.strip().splitlines())
    return {stem(word): stem(group[0]) for group in groups for word in group}


def meaning(token: str) -> str:
    return _synonyms().get(stem(token), stem(token))


@lru_cache(maxsize=4096)
def read(sentence: str) -> tuple[Word, ...]:
    clauses: list[list[str]] = [[]]
    for token in tokens(sentence):
        if token in lexicon.CLAUSE_STARTS or token in ",;:()":
            clauses.append([])
        clauses[-1].append(token)
    words = [
        Word(token, meaning(token), denied, number)
        for number, clause in enumerate(clauses)
        for token, denied in denials_in(clause, carries_meaning, lexicon.VERB_STARTS)
    ]
    if not words and (verdict := next((t for t in tokens(sentence) if t in ("yes", "no")), None)):
        # A bare "yes" or "no" is all that such a sentence means.
        return (Word(verdict, verdict, False, 0),)
    return tuple(words)


def meanings(text: str) -> set[str]:
    return {word.meaning for word in read(text)}


def alike(written: Word, wanted: Word) -> bool:
    return written.meaning == wanted.meaning or is_slip(written.text, wanted.text)
