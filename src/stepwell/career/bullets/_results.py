"""The answer to "What changed?", as the end of a bullet or as its opening."""

import re

from stepwell.career.bullets._nouns import sign, with_article
from stepwell.documents.review._bullet_faults import has_figure
from stepwell.text._verbs import Form, in_form, opening_verb

_MORE_OR_LESS = re.compile(
    r"(?:(?:about |around )?[\d.]+ ?%|less|fewer|more|no more|faster|better|lower|higher|easier"
    r"|zero) (?!of )(?!.*\b(?:now|is|are|was|were|[a-z]+ed|came)\b)(?!\w+er\b)"
)
_CHANGED_ITSELF = re.compile(
    r"^(?!(?:it|this|I|we|and) )"
    r"(?P<what>(?:(?!(?:is|was|got|has|have|were|are|not)\b)[\w-]+ ){0,2}?[\w-]+)"
    r"(?: (?:is|was|were|are|got|has been|has|have))?"
    r" (?P<verb>reduced|increased|improved|decreased|doubled|halved)(?= (?:from|by|to) |$)"
)
_LEADS_WELL = re.compile(
    r"(?:cuts?|reduce|save|improve|increase|raise|won|achieve|found|sped|double|halve|eliminate)"
    r"[ds]? (?!(?:him|her|them|us|me|it)\b)"
)
# "Setup takes ten minutes", "became faster" and "used by 40 tutors" are not what the student did.
_NO_DEED = re.compile(
    r"(?:\S+ ){1,3}(?:is|are|was|were|became|got|went|takes|runs|loads|can|now)\b|\S+ not\b"
    r"|\w+ed (?:by|in|at|as|for|on) (?![\d₹])|(?:used|became|becomes|went|goes|got \w+e[dr])\b"
)


def result_of(changed: str) -> str:
    # It limits the claim, so it stays.
    if trial := re.search(r"(?:just|only|still) an? (prototype|demo)", changed):
        return f"it was a {trial[1]}"
    if sign("no_result").search(changed) and not has_figure(changed):
        return ""
    # "The weight was reduced to 27 kg" is stronger as "reduced the weight to 27 kg".
    changed = _CHANGED_ITSELF.sub(
        lambda m: f"{m['verb']} {with_article(m['what'], 'the')}", changed
    )
    changed = re.sub(r"^less (?=\w+s\b)", "fewer ", changed)
    changed = re.sub(r"^(?:(?:it|I|we) )?got (?=[\d.]+ ?%)", "achieved ", changed)
    bare = re.sub(r"^(?:it|this|I|we) (?:has |have |also )?", "", changed)
    return bare if _form_of(bare) else changed


def _form_of(result: str) -> Form | None:
    """Of its opening verb, if it is a deed."""
    verb = opening_verb(result, expected=True)
    return verb[1] if verb and verb[1] != "ing" and not _NO_DEED.match(result) else None


def as_ending(result: str, *, as_participle: bool) -> str:
    form = _form_of(result)
    if form is None:
        is_phrase = as_participle and _MORE_OR_LESS.match(result)
        return result and (f", resulting in {result}" if is_phrase else f"; {result}")
    is_ours = form == "past" or _LEADS_WELL.match(result)
    if as_participle and is_ours and not re.search(r"[,;]| and ", result):
        return f", {in_form(result, 'ing', expected=True)}"
    return {"s": f"; it {result}", "past": f", and {result}"}.get(form, f"; {result}")


def as_opening(result: str, deed: str) -> str:
    """Empty where the result cannot lead."""
    doing = in_form(deed, "ing", expected=True)
    if not _LEADS_WELL.match(result) or doing == deed or re.search(r"\bby\b(?! \d)|[,;]", result):
        return ""
    return f"{in_form(result, 'past', expected=True)} by {doing}"
