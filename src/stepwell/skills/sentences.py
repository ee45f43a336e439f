"""Sentences: splitting them, quoting them and writing them."""

import re
from collections.abc import Iterator, Sequence

QUOTE_CHARS = 240
_SENTENCE_CHARS = 800

_BREAK = re.compile(r"(?<=[.!?])\s+(?=\S)(?!(?:is|are|would be) an? )", re.I)
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.? ?g|i\.e|vs|incl|esp|approx|inc|ex|ph\.?d|[bm]\.? ?(?:sc|tech|eng|com)|min)"
    r"|\b[a-z]\.[a-z])\.$",
    re.I,
)


def split_sentences(line: str) -> list[str]:
    """Letter case plays no part, so a text in capitals splits the same way."""
    sentences, start = [], 0
    for gap in _BREAK.finditer(line):
        if not _ABBREVIATION.search(line, max(start, gap.start() - 10), gap.start()):
            sentences.append(line[start : gap.start()])
            start = gap.end()
    return [piece for sentence in [*sentences, line[start:]] for piece in _in_pieces(sentence)]


def _in_pieces(sentence: str) -> Iterator[str]:
    """No rule is ever given a long text, so none can make the whole take more than linear time."""
    start = 0
    while len(sentence) - start > _SENTENCE_CHARS:
        limit = start + _SENTENCE_CHARS
        breaks = (sentence.rfind(mark, start + QUOTE_CHARS, limit) + 1 for mark in ";, ")
        end = next(filter(None, breaks), limit)
        yield sentence[start:end].strip()
        start = end
    yield sentence[start:].strip()


def quote_around(sentence: str, start: int = 0, end: int = 0) -> str:
    """The sentence, or when it is long, the words around `start` to `end`. An … marks a cut."""
    if len(sentence) <= QUOTE_CHARS:
        return sentence
    left = max(0, min((start + end - QUOTE_CHARS) // 2, start, len(sentence) - QUOTE_CHARS))
    right = left + QUOTE_CHARS
    if left:
        left = sentence.find(" ", left, start) + 1 or left
    if right < len(sentence):
        right = max(sentence.rfind(" ", end, right), 0) or right
    return "…" * bool(left) + sentence[left:right].strip() + "…" * (right < len(sentence))


def in_prose(names: Sequence[str], joiner: str = "and", most: int = 4) -> str:
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} {joiner} {names[-1]}"
