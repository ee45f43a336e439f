"""Brings what is said and what is typed to one form: "big O of n squared" and `O(n^2)` alike."""

import re
from functools import lru_cache

from stepwell.career.interview.marking.words import tidy

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 1_000_000}
_ANY = "|".join([*_NUMBERS, *_SCALES])
_NUMBER_WORDS = re.compile(
    rf"\b(?:{_ANY})\b(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and )(?:{_ANY}|oh)\b)*"
)

_SYMBOLS = [
    (re.compile(rf"\b(?:{spoken})\b"), typed)
    for spoken, typed in (
        (r"triple equals?( signs?)?|three equals? signs", " === "),
        (r"double equals?( signs?)?|two equals? signs", " == "),
        (r"double ampersands?", " && "),
        (r"(double|two) question marks?", " ?? "),
        (r"equals? sign", " = "),
        (r"question mark", " ? "),
        (r"exclamation (mark|point)", " ! "),
        (r"dollar( sign)?", " $ "),
        (r"ampersand", " & "),
        (r"asterisk|star", " * "),
        (r"plus", " + "),
        (r"squared", " ^ 2"),
        (r"cubed", " ^ 3"),
        (r"to the power( of)?|raised to", " ^ "),
        (r"(double )?(dash|hyphen|underscore)|dunder|dot|(forward )?slash", " "),
    )
]

_NAMED_GROWTH = {
    "constant": "1",
    "logarithmic": "logn",
    "linearithmic": "nlogn",
    "loglinear": "nlogn",
    "linear": "n",
    "quadratic": "n^2",
    "cubic": "n^3",
    "exponential": "2^n",
    "factorial": "n!",
}
_TERM = r"(?:n?log ?[a-z]?\b|sqrt|[b-hj-z]\b|[nmvek]{2}\b|\d+)"
_GROWTH = re.compile(
    rf"\b(?:o|oh|order|theta)\b(?: of)? ({_TERM}(?: ?[+^]? ?{_TERM})*(?: !)?)"
    rf"|\b((?:n ?log ?n|log ?n|n \^ \d|2 \^ n|n)\b(?: !)?)"
    rf"|\b({'|'.join(_NAMED_GROWTH)})(?:ally|ly)?\b"
)


def with_digits(text: str) -> str:
    """Lower-case text in which spoken numbers are digits."""
    text = re.sub(r"\b(the|this|that|which|each|no) one\b", r"\1", tidy(text))
    text = _NUMBER_WORDS.sub(lambda found: _digits(re.split("[ -]", found[0])), text)
    text = re.sub(r"(?<=\d) point (\d(?: \d\b)*)", lambda m: "." + m[1].replace(" ", ""), text)
    return re.sub(r"\b(?:minus|negative) (?=\d)", "-", text)


def _digits(words: list[str]) -> str:
    """ "Two hundred and four" is one number; "two oh four" is three."""
    numbers: list[int] = []
    room = 0  # what may still be added to the last number
    for word in words:
        if scale := _SCALES.get(word):
            last = numbers.pop() if numbers else 1
            numbers.append(last - last % scale + last % scale * scale)
            room = scale
        elif word != "and":
            value = _NUMBERS.get(word, 0)
            if 0 < value < room:
                numbers[-1] += value
            else:
                numbers.append(value)
            room = 10 if value >= 20 else 0
    return " ".join(map(str, numbers))


@lru_cache(maxsize=4096)
def with_symbols(text: str) -> str:
    text = tidy(text)
    for spoken, typed in _SYMBOLS:
        text = spoken.sub(typed, text)
    return with_digits(text)


def growth_classes(text: str) -> set[str]:
    """Every order of growth that the text names, such as `nlogn`."""
    text = with_symbols(text).replace("**", "^").replace("log-linear", "loglinear")
    text = re.sub(r"\bn square\b|\bn ?\* ?n\b|\bn2\b", "n ^ 2", text)
    text = re.sub(r"\blog ?(base |_)?2\b", "log", text.replace(" to the n", " ^ n"))
    text = re.sub(r"\btimes\b|(?<=log) of\b|!\s*$", " ", text).replace("n factorial", "n !")
    text = " ".join(re.findall(r"\w+|[+^!,]", text))
    found = (
        _NAMED_GROWTH[named] if named else (after_o or bare).replace(" ", "")
        for after_o, bare, named in _GROWTH.findall(text)
    )
    return {"+".join(sorted(each.split("+"))) for each in found}
