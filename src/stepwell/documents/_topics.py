"""What a heading's words say that its section holds."""

import re
from functools import lru_cache
from typing import Literal, cast

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stepwell.text._lexicon import any_of, lists

Topic = Literal[
    "contact", "summary", "work", "education", "projects", "skills", "certificates", "languages",
    "other",
]  # fmt: skip
MAIN_TOPICS = ("work", "education", "projects", "skills", "summary")
PENDING = any_of(lists("headings", "words")["pending"])
CLOSING = any_of(lists("headings", "words")["closing"])

# Students draw a line beside a heading with these.
RULE = " -_=*~"
_WORD = re.compile(r"[^\W\d_]+")
_NOUNS = [
    (cast(Topic, "other" if topic == "aside" else topic), frozenset(nouns))
    for topic, nouns in lists("headings", "nouns").items()
]
_DONE = ("undergone", "undertaken", "attended", "completed")
_PHRASES = lists("headings", "phrases")
_TOPIC_OF_PHRASE = {
    phrase.replace(" ", ""): cast(Topic, topic)
    for topic, phrases in _PHRASES.items()
    for phrase in phrases
}
_VOCABULARY = frozenset(lists("headings", "words")["qualifiers"]).union(*(x for _, x in _NOUNS))
_SPELLINGS = sorted(_VOCABULARY.union(*(x.split() for xs in _PHRASES.values() for x in xs)))
_SPELT_RIGHT = frozenset(_SPELLINGS)
# Tightly set type may lose the space in "WORKEXPERIENCE".
_GLUED = re.compile(r"^(work|technical|academic|personal|professional|soft|key)([a-z]{6,})$")
# "1.", "B)" or "IV." before a heading, and a remark in brackets after it.
_TRIMMINGS = re.compile(r"^(?:[A-H]|[IVX]{1,4})[.)] |(?<=\w) ?\([^()]*\)\W*$")


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """The heading word that this is a slip for. Short words are too easily another word."""
    if word in _SPELT_RIGHT or len(word) < 5:
        return word
    slips = 1 if len(word) < 9 else 2
    near = process.extractOne(word, _SPELLINGS, scorer=OSA.distance, score_cutoff=slips)
    if near is None or near[0][0] != word[0] or len(near[0]) < 6:
        return word
    # "Experienced" and "educator" are words of their own.
    return word if word.endswith(("ed", "or", "ing")) and word[-2:] != near[0][-2:] else near[0]


def heading_words(text: str) -> list[str]:
    """Empty when the text could not be a heading."""
    text = text.strip(RULE).removeprefix(".")
    if len(text) > 52 or re.search(r"\d\d|@| \| |:(?!\s*-+$)\s*\S|[a-z]\.$", text):
        return []
    text = _TRIMMINGS.sub("", text).lower().replace("(s)", "s")
    text = _GLUED.sub(r"\1 \2", text)
    words = _WORD.findall(re.sub(r"[&/+]|,(?! and)", " and ", text))
    words = words[words[:1] == ["my"] :]
    return [_respelt(word) for word in words] if len(words) <= 7 else []


def _phrase(words: list[str]) -> Topic | None:
    joined = "".join(words[:-1] if len(words) > 2 and words[-1] in _DONE else words)
    forms = joined, joined.removesuffix("s"), f"{joined}s" * (len(joined) > 8)
    return next(filter(None, map(_TOPIC_OF_PHRASE.get, forms)), None)


def _topic(words: list[str]) -> Topic | None:
    if topic := _phrase(words):
        return topic
    if words[:1] == ["leadership"] and words[1:] in (["experience"], ["experiences"]):
        return "other"
    if "skills" in words and not {"education", "experience"}.intersection(words):
        return "skills"
    forms = {*words, *(f"{word}s" for word in words[-1:])}
    named = next((topic for topic, nouns in _NOUNS if not nouns.isdisjoint(forms)), None)
    if named in (None, "work") and words[:1] == ["project"]:
        return "projects"
    return named or ("education" if words[:1] in (["educational"], ["scholastic"]) else None)


@lru_cache(maxsize=1024)
def topics_of(text: str) -> tuple[Topic, ...]:
    """Each topic that a heading names, in its own order: "Internships and projects" has two."""
    words = heading_words(text)
    if topic := _phrase(words):
        return (topic,)
    parts = [part.split() for part in " ".join(words).split(" and ")]
    found = [topic for part in parts if (topic := _topic(part))]
    if "projects" in found and any(part[-1:] in (["training"], ["trainings"]) for part in parts):
        found = ["work" if topic == "other" else topic for topic in found]
    is_shared = words[-1:] in (["projects"], ["experience"], ["achievements"], ["activities"])
    if is_shared and "academic" in parts[0]:
        # In "Academic and personal projects" the first word only qualifies the last.
        found = found[-1:]
    return tuple(dict.fromkeys(found))


def likely_section(text: str) -> Topic | None:
    """The topic, supposing that the text is a heading."""
    return next(iter(topics_of(text)), None)


@lru_cache(maxsize=1024)
def known_section(text: str) -> Topic | None:
    """The topic, when the words alone show that this is a heading."""
    words = heading_words(text)
    parts = [part.split() for part in " ".join(words).split(" and ")]
    is_known = _phrase(words) or all(_VOCABULARY.issuperset(x) or _phrase(x) for x in parts)
    return likely_section(text) if words and is_known else None
