"""Two or three wordings of the student's answers, by rule."""

import re
from dataclasses import dataclass

from stepwell.career.bullets._events import BulletAnswers
from stepwell.career.bullets._phrases import (
    Deed,
    deed_of,
    head_of,
    is_plural,
    known,
    sign,
    tools_of,
    whom_of,
    with_article,
)
from stepwell.documents.review._bullet_faults import has_figure, weak_opening
from stepwell.errors import BadInput
from stepwell.text._verbs import in_form, opening_verb
from stepwell.text._words import has_phrase, key_of

_COUNT = r"(?:(?:about|around|over|nearly|roughly|more than|approx\.?) )?[\d,.]+[kK]?\+?"
_TEAM = re.compile(
    r"(?:(?:we were |in )?an? |we were )?(?:(?:team|group) of (?P<of>\w+)(?: \w+)?"
    r"|(?P<count>\w+)[ -](?:members?|people|person) (?:team|group|in (?:the|our|a) (?:team|group)))"
)
_SPAN = re.compile(rf"(?:for |took |it took )?({_COUNT} (?:day|week|month)s?)")
_MORE_OR_LESS = re.compile(
    r"(?:less|fewer|more|no more|faster|better|lower|higher|easier|zero|[\d.]+ ?%) (?!of )"
)

_CHANGED_ITSELF = re.compile(
    r"^(?!(?:it|this|I|we|and) )"
    r"(?P<what>(?:(?!(?:is|was|got|has|have|were|are|not)\b)[\w-]+ ){0,2}?[\w-]+)"
    r"(?: (?:is|was|were|are|got|has been|has|have))?"
    r" (?P<verb>reduced|increased|improved|decreased|doubled|halved)(?= (?:from|by|to) |$)"
)
_PEOPLE = re.compile(r"\b(?:users?|students|people|members|kids|children|clients|teachers|staff)\b")
_LEADS_WELL = re.compile(
    r"(?:cuts?|reduce|save|improve|increase|raise|won|achieve|found|sped|double|halve|eliminate)"
    r"[ds]? (?!(?:him|her|them|us|me|it)\b)"
)


@dataclass(frozen=True)
class _Parts:
    """Each of the others is empty, or reads on from the deed."""

    deed: str
    size: str = ""
    whom: str = ""
    team: str = ""


def compose(answers: BulletAnswers) -> tuple[list[str], list[str]]:
    """The wordings, the fullest first, and a note on each answer that could be put to more use."""
    made = known(answers.made)
    if not made:
        raise BadInput("Say what you made or did, in a few words. The rest can be left empty.")
    deed, changed = deed_of(made), _result_of(known(answers.changed))
    tools, size = tools_of(known(answers.tools), deed.words), known(answers.size)
    size = re.sub(r"^(?:it|there) (?:has|had|is|was|are|were) |^(?:only|just) ", "", size)
    parts = _scope(deed, whom_of(known(answers.whom)), size)
    near, far = ("", parts.size) if parts.whom and _PEOPLE.search(size) else (parts.size, "")
    whole = _joined(parts.deed, near, parts.whom, far, tools) + parts.team
    other = (
        re.sub(r"^(?:carried out|\w+)", deed.other_verb, parts.deed)
        if deed.other_verb
        else parts.deed
    )
    tools_first = _joined(other, near, re.sub(r"^using", "with", tools), parts.whom, far)
    wordings = [
        whole + _after(changed, as_participle=True),
        _result_first(changed, whole),
        tools_first + parts.team + _after(changed, as_participle=False),
        _joined(parts.deed, near, parts.whom, far)
        + parts.team
        + _after(changed, as_participle=True),
    ]
    finished = dict.fromkeys(text[0].upper() + text[1:] for text in wordings if text)
    return list(finished)[:3], _notes(answers, deed, size, parts, changed)


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _scope(deed: Deed, whom: str, size: str) -> _Parts:
    words, team = deed.words, ", as part of a team" if deed.is_shared else ""
    said = set(key_of(words.partition(" for ")[2]).split()) - {"the", "a", "of", "our", "my"}
    if said & set(key_of(whom).split()) or has_phrase(key_of(words), whom.removeprefix("the ")):
        whom = ""
    size = re.sub(r"^(?:I|we) (?!were)", "", size) if has_figure(size) else ""
    verb, _, thing = words.partition(" ")
    count, noun = (
        counted.groups() if (counted := re.fullmatch(rf"({_COUNT})(?: (\w+))?", size)) else ("", "")
    )
    if found := _TEAM.fullmatch(size):
        team = f", in a team of {found['of'] or found['count']}"
    elif found := _SPAN.fullmatch(size):
        team += f" over {found[1]}"
    elif count and _can_be_counted(whom) and noun in (None, head_of(whom)):
        whom = f"{count} {whom.removeprefix('the ')}"
    elif count and _can_be_counted(thing) and noun in (None, head_of(thing)):
        words = f"{verb} {count} {thing.removeprefix('the ')}"
    elif size and noun is not None:
        return _Parts(words, f"({size})", whom and f"for {whom}", team)
    return _Parts(words, "", whom and f"for {whom}", team)


def _can_be_counted(phrase: str) -> bool:
    is_settled = re.match(
        r"(?:my|our|an?|all|some|in|on|with|out) |\S+['’]s|the \S+['’]s|\d", phrase
    )
    return is_plural(head_of(phrase)) and not is_settled


def _result_of(changed: str) -> str:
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
    return bare if bare != changed and _is_a_deed(bare, expected=True) else changed


def _is_a_deed(changed: str, *, expected: bool = False) -> bool:
    """ "Cut the wait" is one. "Setup takes ten minutes" and "issuing became faster" are clauses."""
    verb = opening_verb(changed, expected=expected) or opening_verb(
        changed, expected=changed.split(" ")[0].endswith("s")
    )
    is_clause = re.match(
        r"(?:\S+ ){1,3}(?:is|are|was|were|became|got|went|takes|runs|loads|can|now)\b|\S+ not\b",
        changed,
    )
    # "Used by 40 tutors" happened to it.
    is_passive = re.match(r"\w+ed (?:by|in|at|as|for|on) (?![\d₹])|used ", changed)
    return bool(verb and verb[1] != "ing" and not is_clause and not is_passive)


def _after(changed: str, *, as_participle: bool) -> str:
    if not changed:
        return ""
    if _is_a_deed(changed, expected=True):
        verb = opening_verb(changed, expected=True)
        is_ours = verb and (verb[1] == "past" or _LEADS_WELL.match(changed))
        if as_participle and is_ours and not re.search(r"[,;]| and ", changed):
            return f", {in_form(changed, 'ing', expected=True)}"
        return f", {'which' if verb and verb[1] == 's' else 'and'} {changed}"
    is_a_phrase = _MORE_OR_LESS.match(changed) and not re.search(
        r"\b(?:now|is|are|was|were|[a-z]+ed|came)\b", changed
    )
    return f", resulting in {changed}" if is_a_phrase and as_participle else f"; {changed}"


def _result_first(changed: str, deed: str) -> str:
    doing = in_form(deed, "ing", expected=True)
    if not _LEADS_WELL.match(changed) or doing == deed or re.search(r"\bby\b(?! \d)|[,;]", changed):
        return ""
    return f"{in_form(changed, 'past', expected=True)} by {doing}"


def _notes(answers: BulletAnswers, deed: Deed, size: str, parts: _Parts, changed: str) -> list[str]:
    notes = []
    if deed.is_shared:
        notes.append("This was a team's work. Name the part that was yours, and it is stronger.")
    elif weak := weak_opening(deed.words):
        notes.append(weak[1])
    if size and not has_figure(size):
        notes.append("The size has no number, so it is left out.")
    elif size and not has_figure(_joined(parts.deed, parts.size, parts.whom, parts.team)):
        notes.append(f"Say what “{size}” counts, and it can go in.")
    if known(answers.changed) and not changed:
        notes.append("What changed is left out, as it is no result that someone else would see.")
    return notes
