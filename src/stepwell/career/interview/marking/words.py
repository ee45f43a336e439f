"""Reads prose into the words that carry its meaning, each knowing whether it is denied."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from stepwell.career.interview.marking import lexicon

_TOKEN = re.compile(r"[^\W_]+(?:\+\+|#)?|[=!<>]=+|&&|\|\||[,;:()]")
_REWRITES = [(re.compile(pattern), plain) for pattern, plain in lexicon.REWRITES]
_EMPTY = lexicon.GLUE | lexicon.JOINERS | lexicon.FILLERS
_NEGATION_REACH = 3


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
    # A single line break is as often a wrapped line as a new thought, so it ends nothing.
    parts = re.split(r"(?<=[.!?])(?<!\.\.\.)(?<!e\.g\.)(?<!i\.e\.)\s+|\n\s*\n", text)
    return [part.strip() for part in parts if part.strip()]


def tokens(text: str) -> list[str]:
    text = tidy(text)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return _TOKEN.findall(text)


def carries_meaning(token: str) -> bool:
    return token not in _EMPTY and token not in lexicon.NEGATORS and token not in ",;:()"


@lru_cache(maxsize=20_000)
def stem(token: str) -> str:
    import snowballstemmer  # Slow to import, as it loads every language.

    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(token))


@cache
def _synonyms() -> dict[str, str]:
    groups = (line.split() for line in lexicon.SYNONYMS.strip().splitlines())
    return {stem(word): stem(group[0]) for group in groups for word in group}


def meaning(token: str) -> str:
    return _synonyms().get(stem(token), stem(token))


@lru_cache(maxsize=4096)
def read(sentence: str) -> tuple[Word, ...]:
    words: list[Word] = []
    clause = reach = 0
    for token in tokens(sentence):
        if token in lexicon.CLAUSE_STARTS or token in ",;:()":
            clause, reach = clause + 1, 0
        if token in lexicon.NEGATORS:
            # "Does not prevent" affirms, but "neither ... nor" denies twice.
            reach = 0 if reach == _NEGATION_REACH and token != "nor" else _NEGATION_REACH
        elif token in lexicon.VERB_STARTS and reach < _NEGATION_REACH:
            reach = 0
        elif carries_meaning(token):
            words.append(Word(token, meaning(token), reach > 0, clause))
            reach = max(0, reach - 1)
    if not words and (verdict := next((t for t in tokens(sentence) if t in ("yes", "no")), None)):
        # A bare "yes" or "no" is all that such a sentence means.
        return (Word(verdict, verdict, False, 0),)
    return tuple(words)


def meanings(text: str) -> set[str]:
    return {word.meaning for word in read(text)}


def alike(written: Word, wanted: Word) -> bool:
    return written.meaning == wanted.meaning or _is_slip(written.text, wanted.text)


def _is_slip(written: str, wanted: str) -> bool:
    """One letter added, dropped, changed or swapped, in a word too long for that to be chance."""
    if len(wanted) < 7 or abs(len(written) - len(wanted)) > 1 or written[0] != wanted[0]:
        return False
    at = next((i for i, pair in enumerate(zip(written, wanted)) if pair[0] != pair[1]), None)  # noqa: B905
    if at is None:
        return True
    a, b = written[at:], wanted[at:]
    return a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b
