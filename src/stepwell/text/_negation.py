"""The words that negate, and how far they reach."""

import re
from collections.abc import Callable, Iterable, Iterator

_REACH = 120
# In words that carry meaning.
_WORDS_REACHED = 3

_NOT = (
    r"not(?! only| just)|never|cannot|\w+n['’]t"
    r"|(?:do|does|did|is|are|was|were|has|have|could|would|should|ca|wo)nt"
)
_ABSENT = (
    r"no(?!-| matter|\.? ?\d)|(?<!to )zero(?!-)|without|lack(?:s|ing)?(?: of)?|neither|nor|unable"
    r"|unfamiliar|yet to|instead of|rather than|free of"
)
_SAYS_NOT = re.compile(rf"\b(?:{_NOT})\b", re.I)
_NEGATION = re.compile(rf"\b(?:{_NOT}|{_ABSENT})\b", re.I)
_CONTRACTIONS = [
    (re.compile(pattern, re.I), plain)
    for pattern, plain in (
        (r"\bcan['’]?t\b|\bcannot\b|\bunable to\b", "can not"),
        (r"\bwon['’]?t\b", "will not"),
        (
            r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|must|need)n['’]?t\b",
            r"\1 not",
        ),
    )
]
# Single words, once contractions are spelt out. The verbs deny what follows as "not" does.
NEGATORS = frozenset(
    """not no never none neither nor nothing nobody without avoid avoids avoided avoiding prevent
    prevents prevented preventing eliminate eliminates lack lacks lacking unlike
    """.split()  # noqa: SIM905
)

_UNTRUE = (
    r"(?:(?:is|['’]s) (?:\w+ly )?(?:wrong|false|untrue|incorrect|a myth|not (?:true|so|the case))"
    r"|isn['’]t true)"
)
_TAKES_BACK = re.compile(
    rf"(?:\bbut (?:that|this)|, which) ?{_UNTRUE}\W*$|^\W*it ?{_UNTRUE} (?:that|to say)\b", re.I
)
_NEW_CLAUSE = re.compile(r"\b(?:but|just|except|however)\b|(?:needed|required|necessary)\W", re.I)
_IS_NONE = re.compile(r"\W*(?:(?:is|are) )?(?:none|nil|zero|no|not(?! \w+able)|0)\b", re.I)
# What may stand between a denial and the skill that it denies. Any other word ends its reach:
# "no downtime using Docker" denies nothing.
_FILLER = re.compile(
    r"(?:[\s,/:()-]|\b(?:a|an|any|the|prior|previous|formal|professional|real|much|direct|deep"
    r"|hands|on|practical|working|work(?:ed)?|commercial|existing|yet|really|very|necessarily"
    r"|experienced?|knowledge|background|exposure|exposed|expertise|expert|skills?|idea|about"
    r"|familiar(?:ity)?|proficien(?:t|cy)|comfortable|confident|good|at|aware|understanding"
    r"|need(?:ed)?|require[ds]?|expect(?:ed)?|you|have|having|had|be|been|know|known|used?|using"
    r"|written|write|touched|touch|learn(?:ed|t)?|studied|study|tried|try|coded?|programmed|done"
    r"|got|get|chance|opportunity|trained|training|taught|covered|started|explored?|ever|personally"
    r"|speak|actually|already|to|of|in|with|for|or|nor|and|looking|ask|tools?|like|such|as)(?!\w)|§)*",
    re.I,
)
_DENIED_AFTER = re.compile(
    r"(?:[\s,/()§:–—-]|\b(?:or|and|experience|knowledge|skills?|background|expertise|itself)\b)*"
    r"(?:(?:(?:is|are|was|were)(?: not|n['’]t)|not) (?:strictly |a |yet )?"
    r"(?:required|needed|necessary|expected|essential|mandatory|requirement|prerequisite|used"
    r"|known|learn(?:t|ed)|studied|covered|started|familiar|(?:something|one) (?:that )?i)"
    r"|(?:which )?i(?: have|['’]ve| do| did)?(?: never| not|n['’]t)(?: yet)? "
    r"(?:used?|know|tried|learn\w*|touched|worked)(?: with| on| in| it| them| yet)*\W*$)"
    r"|(?: \w+){0,2} (?:need not|do not|don['’]?t) apply"
    r"|\s*[(:–—-]\s*(?:none|nil|no (?:\S+ )?(?:experience|knowledge|exposure)|never used|not yet"
    r"|no\W*$)",
    re.I,
)
_STILL_WELCOME = re.compile(
    r"\b(?:plus|bonus|helpful|helps|preferred|nice|welcome|advantage\w*|beneficial|useful"
    r"|appreciated|desirable|valued|edge)\b",
    re.I,
)


def spell_out(text: str) -> str:
    """ "Doesn't" becomes "does not"."""
    for pattern, plain in _CONTRACTIONS:
        text = pattern.sub(plain, text)
    return text


def says_not(text: str) -> bool:
    """An outright "not" or "never". "No loop" and "without a copy" only describe."""
    return bool(_SAYS_NOT.search(text))


def has_negation(text: str) -> bool:
    return bool(_NEGATION.search(text))


def takes_back(sentence: str) -> bool:
    """ "People say X, but that is wrong", or "it is not true that X"."""
    return bool(_TAKES_BACK.search(sentence))


def affirmed_part(clause: str) -> str:
    return _NEGATION.split(clause, maxsplit=1)[0]


def is_negated(sentence: str, start: int, end: int) -> bool:
    """Whether anything in its clause negates this phrase: "we never charge a fee", "fee: nil"."""
    clause = _NEW_CLAUSE.split(sentence[max(0, start - _REACH) : start])[-1]
    return (
        has_negation(clause) or says_not(sentence[start:end]) or bool(_IS_NONE.match(sentence, end))
    )


def is_denied(mask: str, start: int, end: int) -> bool:
    """Whether the skill at `start` to `end` of a masked sentence is said to be absent."""
    if _DENIED_AFTER.match(mask[end : end + _REACH]):
        return not _STILL_WELCOME.search(mask, max(0, start - _REACH), end + _REACH)
    denials = list(_NEGATION.finditer(mask, max(0, start - _REACH), start))
    if not denials:
        return False
    between = mask[denials[-1].end() : start]
    # "No Java experience, Python required": the denial has closed before the comma.
    if re.search(r"§ [a-z ]+[,(]|^\s*[,-]|(?:needed|required)\W", between, re.I):
        return False
    return bool(_FILLER.fullmatch(between))


def denials_in(
    clause: Iterable[str], carries_meaning: Callable[[str], bool], verbs: frozenset[str]
) -> Iterator[tuple[str, bool]]:
    """Each word that carries meaning, and whether it is denied. One of `verbs` ends a denial."""
    reach = 0
    for token in clause:
        if token in NEGATORS:
            # "Does not prevent" affirms, but "neither ... nor" denies twice.
            reach = 0 if reach == _WORDS_REACHED and token != "nor" else _WORDS_REACHED
        elif token in verbs and reach < _WORDS_REACHED:
            reach = 0
        elif carries_meaning(token):
            yield token, reach > 0
            reach = max(0, reach - 1)
