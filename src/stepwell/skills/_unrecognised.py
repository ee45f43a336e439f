"""What a posting seems to ask for that the catalogue lacks. It is shown, never dropped."""

import re
from collections.abc import Iterator

from stepwell.skills._page import PAGE_WORDS
from stepwell.skills.emphasis import is_insisted_on, is_only_wished
from stepwell.text._negation import is_denied
from stepwell.text._words import phrases_in

_GENERIC = phrases_in(PAGE_WORDS["generic"])
_TRAITS = phrases_in(PAGE_WORDS["traits"])
_MOST_WORDS = 4
_LONGEST_TERM = 40

# Whatever follows one of these is something to know.
_KNOW = (
    r"(?:(?:knowledge|understanding|grasp|command|basics|use|idea) (?:of|in|on|about)|exposure to"
    r"|(?:experienced?|familiar(?:ity)?|proficien(?:t|cy)|skilled|expertise|versed|hands[ -]on"
    r"|comfort(?:able)?|worked|trained|certified|certification|good|conversant) (?:with|in|on"
    r"|using|at)"
    r"|know(?:s|ing)?(?! how)|used|using|(?:to|can) (?:use|operate)|such as|like|e\.?g\.?)"
)
_EDGE = re.compile(
    rf"\b(?P<know>{_KNOW})(?!\w)|[,;:|•·()/!?]|\.(?!\w)|\s[-–—&+]\s"
    r"|(?<![\w-])(?:and|or|(?P<stop>is|are|was|will|would|be|has|have|had|having|can|should|must"
    r"|may|for|to"
    r"|with|in|on|at|from|by|as|that|which|who|when|where|if|but|you|your|we|our|it|its|their|they"
    r"|them|not|no|how|what|about|across|through|within|without|into|per|etc|including|helps|one"
    r"|this|these|those|so|than|more|least|also|up|out|over|before|do|why))(?![\w-])",
    re.I,
)
_FRINGE = re.compile(
    r"^(?:(?:an?|the|any|some|basic|good|strong|sound|working|solid|advanced|excellent|prior"
    r"|experienced?|deep|proven|previous|just|either|both|of|other|similar|ideally|preferably"
    r"|especially)\b ?)+"
    r"|(?: (?:skills?|knowledge|experience|exposure|basics|documentation|software|tools?|preferred"
    r"|required|mandatory|compulsory|optional|desirable|essential|proficiency|concepts))+$",
    re.I,
)
_AS_A_PRODUCT = re.compile(r"\b[A-Z]{3,}|\b[A-Z]{2}[a-z]{3}|[a-z][A-Z]|[A-Za-z]\d|\d[A-Za-z]")
_IS_LABEL = re.compile(r" ?:")
# A quantity, an address, an adverb, or words that end in an adjective.
_NO_TERM = re.compile(
    r"^\W*\d[\d\W]*(?:k|hrs)?\+?(?: |$)|['’@%₹$=]|www\.|\.com\b|\b20\d\d\b|\b(?:a|per) (?:month"
    r"|hour)|\bof\b.* .* "
    r"|\b\w{3,}(?<!upp)(?<!emb)ly\b|\b\w{4,}(?:ive|ful|ous|able|ical|ional|ed)$",
    re.I,
)


def terms_asked_for(text: str, mask: str, *, is_listed: bool) -> Iterator[str]:
    """`is_listed` where the sentence stands under the requirements, so needs no "knowledge of"."""
    items = list(_items(mask))
    is_bare_list = is_listed and not any(stops for *_, stops in items) and len(text) < 110
    is_demanded = bool(re.search(r"(?i)\b(?:should|must)\b", mask)) and len(text) < 160
    # Where every word has a capital, none stands out.
    has_case = not (text.isupper() or (text.istitle() and text.count(" ") > 5))
    for start, end, known, stops in items:
        term = _FRINGE.sub("", text[start:end].strip(" .*-"))
        if not _could_be_a_term(term) or _IS_LABEL.match(mask, end) or is_denied(mask, start, end):
            continue
        at = text.index(term, start)
        # Of "Marg ERP", the catalogue has only the second half.
        unknown = mask[at : at + len(term)].partition("§")[0].strip()
        is_product = has_case and bool(_AS_A_PRODUCT.search(unknown))
        is_name = is_product or (has_case and unknown[:1].isupper() and at > 0)
        if "§" in mask[start:end]:
            is_asked = is_name and " " not in unknown and _could_be_a_term(unknown) and not stops
        elif is_listed:
            is_asked = (
                known or is_bare_list or is_product or (is_name and "§" in mask and not stops)
            )
        else:
            is_asked = (is_name and known) or (is_product and "§" in mask and is_demanded)
        is_subject = not stops and unknown == term and (is_name or (is_listed and len(text) < 60))
        if is_asked or (is_subject and _has_a_verdict(mask, start, end)):
            yield term


def _has_a_verdict(mask: str, start: int, end: int) -> bool:
    return is_only_wished(mask, start, end) or is_insisted_on(mask, start, end)


def names_to_know(text: str, mask: str) -> list[str]:
    known = (text[start:end] for start, end, is_known, _ in _items(mask) if is_known)
    named = set(terms_asked_for(text, mask, is_listed=False))
    return [term for item in known if (term := _FRINGE.sub("", item.strip(" .*-"))) in named]


def _items(mask: str) -> Iterator[tuple[int, int, bool, bool]]:
    """Each run of words, whether it is an object of knowing, and whether prose has cut its list."""
    start, known, stops = 0, False, False
    for edge in [*_EDGE.finditer(mask), None]:
        end = edge.start() if edge else len(mask)
        # The words before "experience with" only lead up to it, and those before a verb are one's.
        if mask[start:end].strip() and not (edge and edge["know"]):
            yield start, end, known, stops
        if edge:
            known = bool(edge["know"]) or (known and not edge["stop"] and edge[0] not in ".;")
            stops = not edge["know"] and (stops or bool(edge["stop"]))
            start = edge.end()


def _could_be_a_term(term: str) -> bool:
    words = re.findall(r"[^\W\d_]{2,}", term.lower())
    is_short = len(term) <= _LONGEST_TERM and len(term.split()) <= _MOST_WORDS
    is_vague = _GENERIC.issuperset(words) or not _TRAITS.isdisjoint(words)
    return is_short and not is_vague and not _NO_TERM.search(term)
