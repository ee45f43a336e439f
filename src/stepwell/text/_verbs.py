"""The forms of the verbs that tell of work."""

import re
from functools import cache
from typing import Literal, NamedTuple

from stepwell.text._lexicon import listed

Form = Literal["plain", "past", "ing", "s"]


class Verb(NamedTuple):
    plain: str
    past: str
    ing: str
    s: str


def _regular(plain: str, *, doubles: bool = False) -> Verb:
    soft = re.sub(r"(?<=[^aeiou])y$", "ie", plain)
    root = plain + plain[-1] if doubles else plain.removesuffix("e")
    past = f"{root if doubles else soft.removesuffix('e')}ed"
    s = f"{soft}es" if plain.endswith(("s", "sh", "ch", "x", "o")) else f"{soft}s"
    return Verb(plain, past, f"{root}ing", s)


@cache
def _by_word() -> dict[str, tuple[Verb, Form]]:
    verbs = [_regular(plain) for plain in listed("verbs", "regular")]
    verbs += [_regular(plain, doubles=True) for plain in listed("verbs", "doubling")]
    for plain, past, *ing in map(str.split, listed("verbs", "irregular")):
        usual = _regular(plain)
        verbs.append(usual._replace(past=past, ing=ing[0] if ing else usual.ing))
    # "Cut" and "set" are taken for the past.
    forms: tuple[Form, ...] = ("s", "ing", "plain", "past")
    return {getattr(verb, form): (verb, form) for form in forms for verb in verbs}


@cache
def _also_nouns() -> frozenset[str]:
    return frozenset(listed("verbs", "also_nouns"))


def read_verb(word: str) -> tuple[Verb, Form] | None:
    return _by_word().get(word.lower())


def opening_verb(text: str, *, expected: bool = False) -> tuple[Verb, Form] | None:
    """None where the first word is a noun: "Design of a culvert", "Testing: pytest".

    Where a verb is `expected`, "Review error logs" has one.
    """
    first, _, rest = text.partition(" ")
    found = read_verb(first.rstrip(","))
    if found is None or found[1] == "past":
        return found
    verb, form = found
    if re.match(r"(?:of|is|was|are|were|has|can|will)\b|[-–—:|(]", rest) or not rest:
        return None
    if form == "ing" or verb.plain not in _also_nouns():
        return found
    if expected and not re.match(r"(?:\S+ ){0,2}(?:is|was|are|were|[a-z]{3,}ed)\b|for |on ", rest):
        return found
    takes_object = re.match(
        r"(?:an?|the|all|every|each|my|our|their|its|over|about|up|new|daily|weekly|monthly)\b|\d",
        rest,
    )
    pair = re.match(r"(?:and|&) (\w+) (?!of\b)", rest)
    second = read_verb(pair[1]) if pair else None
    return found if takes_object or (second and second[1] == form) else None


def in_form(text: str, form: Form, *, expected: bool = False) -> str:
    """The phrase with its opening verb, and any verb joined to it, in that form and lower case."""
    opening = opening_verb(text, expected=expected)
    if opening is None:
        return text

    def turned(word: re.Match[str]) -> str:
        found = read_verb(word[0])
        is_joined = word.start() == 0 or _is_a_second_verb(word, opening[1])
        return str(getattr(found[0], form)) if found and is_joined else word[0]

    return re.sub(r"^[\w-]+|(?:(?<=, )|(?<= and )|(?<= & )|(?<= then ))[a-z-]+", turned, text)


def _is_a_second_verb(word: re.Match[str], form: Form) -> bool:
    """Not the second of "for reading and writing files", nor a result: ", cutting the wait"."""
    before, rest = word.string[: word.start()], word.string[word.start() :]
    is_listed = all(read_verb(each) for each in re.findall(r"(?!and\b)\b[\w-]+", before))
    found = read_verb(word[0]) if is_listed else opening_verb(rest, expected=form == "s")
    if not found or (found[1] != form and getattr(found[0], form) != word[0]):
        return False
    opens_a_clause = re.search(r"\b(?:that|which|who|where|to|so)\b", before) and form != "past"
    may_be_an_object = re.search(r"\b(?:for|by|of|in|on|while|after|to) \w+ing\b", before)
    is_a_result = before.endswith(", ") and not re.search(r" and \w+ing ", rest)
    return is_listed or not (
        opens_a_clause or (form == "ing" and (may_be_an_object or is_a_result))
    )
