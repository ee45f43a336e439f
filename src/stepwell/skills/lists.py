"""Terms that stand in a list of skills, but that the catalogue lacks."""

import re

_LONGEST_TERM = 40
_SEPARATOR = re.compile(r"[,;|•·()]|\s(?:and/or|and|or|&)\s", re.I)
_NOT_A_TERM = re.compile(
    r"\b(?:etc|e\.?g|i\.e|others?|similar|related|equivalent|more|such|like|including|basics?"
    r"|beginner|intermediate|advanced|expert|proficient|familiar|fluent|native|years?|plus|a|an"
    r"|the|in|of|to|with|for|is|are|we|you|our|your|as|on|at|ideally"
    r"|preferabl[ye]|preferred|personal|experience|knowledge|coursework|which|helps|any)\b",
    re.I,
)


def unknown_terms(text: str, mask: str, *, longest: int, between_skills: bool) -> list[str]:
    """The items of at most `longest` words that hold no skill. `mask` is from `denial.masked`."""
    edges = [0, *(at for gap in _SEPARATOR.finditer(mask) for at in gap.span()), len(mask)]
    spans = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if mask[a:b].strip()]
    known = ["§" in mask[a:b] for a, b in spans]
    terms = []
    for index, (start, end) in enumerate(spans):
        term = text[start:end].rpartition(":")[2].strip(" .*-")
        if known[index] or len(term) > _LONGEST_TERM or len(term.split()) > longest:
            continue
        if between_skills and sum(known[max(0, index - 2) : index + 3]) < 2:
            continue
        if re.search(r"[^\W\d_]{2}", term) and not _NOT_A_TERM.search(term):
            terms.append(term)
    return terms


def distinct(terms: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for term in terms:
        first.setdefault(term.casefold(), term)
    return list(first.values())
