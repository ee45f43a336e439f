"""What can be wrong with one bullet, and the mends that need no new fact."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from stepwell.documents.review._subject import sign
from stepwell.text._lexicon import by_kind, word_file
from stepwell.text._verbs import Form, in_form, opening_verb, read_verb
from stepwell.text._wording import in_prose

LONGEST_WORDS = 30
# A few words over is not worth a mark.
_TOO_MANY_WORDS = 40

_OPENINGS = {
    "duty": "names a duty, not a deed. Start with what you did, such as Built, Tested or Ran.",
    "vague": "does not say what you did. Did you build, fix, test or design it?",
    "plain": "does not say what you did. Did you build, fix, test or design it?",
    "present": "hides your part. Name the piece that was yours.",
    "tool": "leads with the tool. Lead with what you made with it.",
    "received": "says what you received. Say what you made or changed with it.",
}
_FIGURE = re.compile(
    r"(?<![\w.-])(?!(?:19|20)\d\d\b(?! (?:people|[a-z]{3,}s)\b))\d(?![dD]\b|FA\b)"
    r"|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|dozens?|hundreds?|thousands?"
    r"|millions?|half|halv\w+|doubl\w+|tripl\w+|twice|first (?:place|prize))\b",
    re.IGNORECASE,
)
_VERSION = re.compile(
    r"\b(?:[A-Z][\w+#.]*|v) ?\d{1,2}(?:\.\d+)*(?=$|[.,;)] ?(?!\d)| (?:and|to|with)\b)"
)
_SPEAKER = re.compile(
    r"(?i)(?:(?:here|there|in this \w+),? )?(?:I|we)(?: have| had|['’]ve)?(?: also)? "
)
_GOING_ON = re.compile(r"(?i)^(?:am |currently |presently |now )+")
_LEAD_IN = re.compile(r"(?:also|\w+ly) (?=\w)", re.IGNORECASE)


class Fault(NamedTuple):
    name: str
    title: str
    advice: str
    cost: int
    """From 1 to 3. A bullet's faults add up to its weight."""


@cache
def _openings() -> re.Pattern[str]:
    return by_kind("review", "openings")


def without_speaker(bullet: str) -> str:
    for opening in (_SPEAKER, _LEAD_IN):
        if found := opening.match(bullet):
            bullet = bullet[found.end() :]
    return bullet


def weak_opening(bullet: str) -> tuple[re.Match[str], str] | None:
    """The words, and what is wrong with them."""
    found = _openings().match(without_speaker(bullet))
    return (found, f"“{found[0]}” {_OPENINGS[str(found.lastgroup)]}") if found else None


def has_figure(text: str) -> bool:
    # The first word is left alone, as "Taught 30" is no version number.
    first, _, rest = text.partition(" ")
    return bool(_FIGURE.search(f"{first} {_VERSION.sub('', rest)}"))


def has_result(text: str) -> bool:
    return has_figure(text) or bool(sign("results").search(text))


def question_for(bullet: str) -> str:
    """What would give it a figure."""
    questions: dict[str, str] = word_file("review")["questions"]
    return next(asked for cue, asked in questions.items() if re.search(cue, bullet, re.IGNORECASE))


def faults_of(bullet: str, *, is_prose: bool = False) -> Iterator[Fault]:
    """Those that show in its own words. `is_prose` allows for a paragraph in place of bullets."""
    team = sign("the_team").search(bullet)
    if team and not sign("own_part").search(bullet.replace(team[0], "team")):
        advice = f"“{team[0]}” leaves the reader unsure what you did. Name the part that was yours."
        yield Fault("we", "Your own part is missing", advice, 2)
    elif (weak := weak_opening(bullet)) and (cost := _cost_of(weak[0], bullet)):
        yield Fault("duty", "It hides what you did", weak[1], cost)
    elif re.match(r"I ", bullet) and not is_prose:
        yield Fault("first_person", "It starts with “I”", "Start with the verb.", 1)
    empty = [found[0] for found in sign("filler").finditer(bullet)]
    puffed = [found[0] for found in sign("puffery").finditer(bullet)]
    padding = 2 * len(empty) + len(puffed) + bool(sign("needless").match(bullet))
    if padding >= 3 + (has_figure(bullet) or is_prose or not empty):
        words = in_prose([f"“{each}”" for each in dict.fromkeys(empty + puffed)], most=3)
        advice = f"The reader skips {words}. A fact would say more."
        yield Fault("filler", "It is padded", advice, 1 + (padding > 4))
    count, most = len(bullet.split()), _TOO_MANY_WORDS * (1 + is_prose)
    if count > most:
        advice = f"Nobody skims {count} words. Keep to one idea and {LONGEST_WORDS} words a bullet."
        yield Fault("too_long", "It runs on", advice, 1 + (count > most + 5))


def _cost_of(opening: re.Match[str], bullet: str) -> int:
    """A weak verb is forgiven where the rest says what was done, or what came of it."""
    rest = opening.string[opening.end() :]
    joined = re.findall(r"(?:\b(?:and|to|by) |[,;] )(?=(\w+))", rest)
    goes_on = any(read_verb(word) and not weak_opening(f"{word} ") for word in joined)
    match opening.lastgroup:
        case "duty":
            return 2 if has_figure(bullet) else 3
        case "vague" | "present":
            if goes_on or has_figure(bullet):
                return int(not goes_on)
            if opening.lastgroup == "vague" and opening_verb(rest.strip()):
                return 1
            return 3 if len(rest.split()) < 8 else 2
        case "received":
            return 0 if has_figure(bullet) else 1 if goes_on else 2
        case _:
            is_told = has_result(bullet) or goes_on or " for " in rest or len(rest.split()) > 9
            return 0 if is_told else 1


def tidied(bullet: str, *, to_past: bool, is_padded: bool) -> str:
    """In the student's own words, with nothing added and no claim made larger."""
    text = re.sub(r"^I (?:have |had )?(?:also )?", "", bullet)
    to_past = to_past or bullet.startswith(("I have ", "I had "))
    text = _GOING_ON.sub("", text) if to_past else text
    text = _unpadded(text) if is_padded else text
    duty = _openings().match(text)
    task = text[duty.end() :].lstrip(" :") if duty and duty.lastgroup == "duty" else ""
    if (verb := opening_verb(task, expected=True)) and (
        verb[1] == "ing" or (duty and duty[0].endswith(" to"))
    ):
        text = in_form(task, "past", expected=True)
    elif to_past:
        text = in_form(text, "past", expected=True)
    is_whole = text != bullet and opening_verb(text, expected=True)
    return text[:1].upper() + text[1:] if is_whole else bullet


def _unpadded(bullet: str) -> str:
    """A NUL stands where a word was, while the words around it are mended."""
    text = sign("needless").sub("\0", re.sub(r"(?i)\bin order to\b", "to", bullet))
    text = re.sub(r"\0(?:,? (?:and )?\0)+", "\0", text)
    text = re.sub(r"\b([Aa])n? \0,? (?=(\w))", lambda m: f"{m[1]}{'n' * (m[2] in 'aeio')} ", text)
    # In "cleanly and efficiently" the word cannot go alone.
    if re.search(r"(?:and|or) \0(?:[.,;]|$)|ly and \0|\0 (?:and|or) ", text):
        return bullet
    text = re.sub(r"^\0,? |,? \0(?=[.,;]|$)| \0(?= )", "", text).replace("..", ".")
    return bullet if "\0" in text else text


def present_form(bullet: str, *, expected: bool) -> Form | None:
    """ "Lets users search" tells what a product does, which is still so."""
    verb = opening_verb(_GOING_ON.sub("", bullet.removeprefix("I ")), expected=expected)
    return verb[1] if verb and verb[1] != "past" and not sign("features").match(bullet) else None
