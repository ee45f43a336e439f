"""Two or three wordings of the student's answers, by rule. No fact is added."""

import re
from collections.abc import Iterator

from stepwell.career.bullets._deeds import Deed, deed_of
from stepwell.career.bullets._events import BulletAnswers
from stepwell.career.bullets._nouns import known, sign
from stepwell.career.bullets._phrases import has_number, scope_of, tools_of
from stepwell.career.bullets._results import as_ending, as_opening, result_of
from stepwell.documents.review._bullet_faults import weak_opening
from stepwell.documents.review._spelling import is_word
from stepwell.errors import BadInput
from stepwell.text._wording import in_prose


def compose(answers: BulletAnswers) -> tuple[list[str], list[str]]:
    """The wordings, the fullest first, and a note on each answer that could be put to more use."""
    if not (made := known(answers.made)):
        raise BadInput("Say what you made or did, in a few words. The rest can be left empty.")
    is_unfinished = bool(sign("unfinished").search(f"{answers.size}\n{answers.changed}"))
    deed, result = deed_of(made, is_unfinished=is_unfinished), result_of(known(answers.changed))
    tools = tools_of(known(answers.tools, may_be_name=True), deed)
    scope = scope_of(deed, known(answers.whom), known(answers.size))

    def told(verb: str, *phrases: str) -> str:
        return " ".join(filter(None, [verb, scope.thing, *phrases])) + scope.team

    whole = told(deed.verb, scope.whom, tools)
    other = told(deed.other_verb or deed.verb, re.sub("^using", "with", tools), scope.whom)
    wordings = [
        whole + as_ending(result, as_participle=True),
        as_opening(result, whole),
        other + as_ending(result, as_participle=False),
        told(deed.verb, scope.whom) + as_ending(result, as_participle=True),
    ]
    finished = list(dict.fromkeys(text[0].upper() + text[1:] for text in wordings if text))
    return finished[:3], list(_notes(answers, deed, result, wordings[0]))


def _notes(answers: BulletAnswers, deed: Deed, result: str, bullet: str) -> Iterator[str]:
    if deed.is_shared:
        yield "This was a team's work. Name the part that was yours, and it is stronger."
    elif weak := weak_opening(bullet):
        yield weak[1]
    size = known(answers.size)
    if size and not has_number(size):
        yield "The size has no number, so it is left out."
    elif any(number not in bullet for number in re.findall(r"\d+", size)):
        yield f"Say what “{size}” counts, and it can go in."
    if known(answers.changed) and not result:
        yield "What changed is left out, as it is no result that someone else would see."
    words = dict.fromkeys(re.findall(r"\b[a-z]{4,20}\b", bullet))
    if strange := [f"“{word}”" for word in words if not is_word(word)]:
        yield f"Check {in_prose(strange)}. A name needs a capital, and the rest should be English."
