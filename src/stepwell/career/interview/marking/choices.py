"""Which option an answer picks, when it puts that option in its own words."""

from collections import Counter
from collections.abc import Sequence

from stepwell.career.interview.marking.words import read

# In words that only one option has. A word that two options share counts half.
_LEAST_WEIGHT = 1.0
_LEAST_LEAD = 0.75
_LEAST_SHARE = 0.4


def reworded_choice(choices: Sequence[str], answer: str) -> str | None:
    """The option that the answer is clearly nearest to. Which one is right plays no part."""
    said = _ideas(answer)
    options = {choice: _ideas(choice) for choice in choices}
    holders = Counter(idea for ideas in options.values() for idea in ideas)
    weights = {
        choice: sum(1 / holders[idea] for idea in ideas & said) for choice, ideas in options.items()
    }
    best, second, *_ = sorted(choices, key=weights.__getitem__, reverse=True)
    shared = options[best] & said
    contradicted = any((meaning, not denied) in said for meaning, denied in options[best] - said)
    is_clear = weights[best] >= max(_LEAST_WEIGHT, weights[second] + _LEAST_LEAD)
    is_full = len(shared) >= max(_LEAST_SHARE * len(options[best]), min(2, len(options[best])))
    return best if is_clear and is_full and not (contradicted or _swaps(best, answer)) else None


def _swaps(choice: str, answer: str) -> bool:
    """The option with one word exchanged, as "accepts" for "rejects", may say the opposite."""
    option, said = ([word.meaning for word in read(text)] for text in (choice, answer))
    differing = sum(a != b for a, b in zip(option, said, strict=False))
    return len(option) == len(said) and differing == 1


def _ideas(text: str) -> set[tuple[str, bool]]:
    return {(word.meaning, word.denied) for word in read(text)}
