"""Where sentences end, and how to quote from one."""

import re
from collections.abc import Iterator

QUOTE_CHARS = 240
_SENTENCE_CHARS = 800

Span = tuple[int, int]

# A single line break is as often a wrapped line as a new thought, so it ends nothing.
_BREAK = re.compile(
    r"(?<=[.!?])(?<!\.\.\.)\s+(?=\S)(?!(?:is|are|would be) an? )|(?<=\S)[^\S\n]*\n\s*\n\s*", re.I
)
_LEADS_ON = re.compile(r"\b(?:e\.? ?g|i\.e|vs|incl|esp|approx|ex|min|max|rs|dr|mrs?|prof)\.$", re.I)
# C and R are more often languages than initials.
_MAY_END = re.compile(
    r"(?:\b(?:inc|pvt|st|govt|dept|engg|ph\.?d|[bm]\.? ?(?:sc|tech|eng|com))|\b[a-z]\.[a-z]"
    r"|(?<=\s)[abd-qs-z])\.$",
    re.I,
)
_OPENS = re.compile(r"(?:i|my|we|our|you|it|this|that|they|the|so|then)\b", re.I)
_RUNS_ON = re.compile(r"(?<=\bno\. )\d|(?<=\b[bm]\. )(?:tech|sc|com|e)\b", re.I)


def sentence_spans(text: str) -> Iterator[Span]:
    """Letter case plays no part, so a text in capitals splits the same way."""
    start = 0
    for gap in _BREAK.finditer(text):
        last_words = (text, max(start, gap.start() - 10), gap.start())
        is_abbreviation = _LEADS_ON.search(*last_words) or (
            _MAY_END.search(*last_words) and not _OPENS.match(text, gap.end())
        )
        if not (is_abbreviation or _RUNS_ON.match(text, gap.end())):
            yield from _in_pieces(text, start, gap.start())
            start = gap.end()
    yield from _in_pieces(text, start, len(text))


def split_sentences(line: str) -> list[str]:
    return [line[start:end].strip() for start, end in sentence_spans(line)]


def _in_pieces(text: str, start: int, end: int) -> Iterator[Span]:
    """No rule is ever given a long text, so none can make the whole take more than linear time."""
    while end - start > _SENTENCE_CHARS:
        limit = start + _SENTENCE_CHARS
        breaks = (text.rfind(mark, start + QUOTE_CHARS, limit) + 1 for mark in ";, ")
        cut = next(filter(None, breaks), limit)
        yield start, cut
        start = cut
    yield start, end


def masked(sentence: str, spans: list[Span]) -> str:
    """The sentence with each span's letters replaced by §, so that rules see only the rest."""
    parts, at = [], 0
    for start, end in spans:
        parts += [sentence[at:start], "§" * (end - start)]
        at = end
    return "".join([*parts, sentence[at:]])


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
