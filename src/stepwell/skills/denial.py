"""Tells "no Docker experience" from "Docker experience", in postings and in resumes."""

import re

_REACH = 120

_DENIAL = re.compile(
    r"\b(?:no|zero|without|lack(?:s|ing)?(?: of)?|never|neither|nor|not|cannot|instead of"
    r"|rather than|unfamiliar|yet to|dont|doesnt|havent)\b|n['’]t\b",
    re.I,
)
# What may stand between a denial and the skill that it denies. Any other word ends its reach:
# "no downtime using Docker" denies nothing.
_FILLER = re.compile(
    r"(?:[\s,/:()-]|\b(?:a|an|any|the|prior|previous|formal|professional|real|much|direct|deep"
    r"|hands|on|practical|working|work(?:ed)?|commercial|existing|yet|really|very|necessarily"
    r"|experienced?|knowledge|background|exposure|expertise|expert|skills?|familiar(?:ity)?"
    r"|proficien(?:t|cy)|comfortable|understanding|need(?:ed)?|require[ds]?|expect(?:ed)?|you"
    r"|have|having|had|be|know|used?|written|write|touched|learn(?:ed|t)?|studied|tried|already"
    r"|to|of|in|with|for|or|nor|and|looking|ask|§)(?!\w)|§)*",
    re.I,
)
_NOT_NEEDED = re.compile(
    r"(?:[\s,/()§:–—-]|\b(?:or|and|experience|knowledge|skills?|background|expertise|itself)\b)*"
    r"(?:(?:is|are)(?: not|n['’]t)|not) (?:strictly |a )?"
    r"(?:required|needed|necessary|expected|essential|mandatory|requirement|prerequisite|used)"
    r"|(?: \w+){0,2} (?:need not|do not|don['’]?t) apply"
    r"|\s*[(:–—-]\s*(?:none|no (?:prior )?(?:experience|knowledge)|never used|not yet)\b",
    re.I,
)
_STILL_WELCOME = re.compile(
    r"\b(?:plus|bonus|helpful|helps|preferred|nice|welcome|advantage\w*|beneficial|useful"
    r"|appreciated|desirable|valued)\b",
    re.I,
)


def masked(sentence: str, spans: list[tuple[int, int]]) -> str:
    """The sentence with each skill's letters replaced by §, so that rules see only the rest."""
    parts, at = [], 0
    for start, end in spans:
        parts += [sentence[at:start], "§" * (end - start)]
        at = end
    return "".join([*parts, sentence[at:]])


def is_denied(mask: str, start: int, end: int) -> bool:
    """Whether the skill at `start` to `end` of a masked sentence is said to be absent."""
    after = mask[end : end + _REACH]
    if _NOT_NEEDED.match(after):
        return not _STILL_WELCOME.search(mask, max(0, start - _REACH), end + _REACH)
    denials = list(_DENIAL.finditer(mask, max(0, start - _REACH), start))
    if not denials:
        return False
    between = mask[denials[-1].end() : start]
    # "No Java experience, Python required": the denial has closed before the comma.
    if re.search(r"§ [a-z ]+[,(]|^\s*[,-]|(?:needed|required)\W", between, re.I):
        return False
    return bool(_FILLER.fullmatch(between))
