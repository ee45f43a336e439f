"""The answer to "What did you make or do?", as the opening of a bullet."""

import re
from dataclasses import dataclass

from stepwell.career.bullets._nouns import (
    head_of,
    is_determined,
    is_plural,
    is_surely_counted,
    sign,
    with_article,
    with_inner_articles,
)
from stepwell.text._lexicon import word_file
from stepwell.text._stance import PERSON
from stepwell.text._verbs import in_form, opening_verb, read_verb

_SUBJECT = re.compile(
    r"(?i)(?:so |basically,? |actually,? )?(?:(?P<we>we|(?:our|my) (?:team|group)(?: and i)?"
    r"|(?:me|i) and (?:my |\w+ )?\w+|my \w+ and i)|i|myself)(?: (?:have|had|has))?"
    r"(?: (?:just|also|only|mainly|mostly))? "
    r"(?:(?P<is>am|are|is) (?=\w+ing\b)|(?:was|were) (?=\w+ing\b))?"
)
_IT_IS = re.compile(
    r"(?i)^(?:(?:it|this|(?:my|our|the) (?:\w+ )*?(?:project|work|job|task|part|role))"
    r" (?:is|was)|its|it's) (?:to )?"
)
_ANOTHERS_PART = re.compile(
    rf"(?:,? (?:and|while|but)|,) (?:my|our|the) (?:other )?{PERSON}"
    r" (?:did|made|built|wrote|\w+ed)\b.*|,? (?:and )?(?:the )?rest (?:of it )?was .*"
)
_OWN_PART = re.compile(
    r"^(?:we|(?:our|my) (?:team|group)) \w+ (?P<whole>.+?),? (?:and|where) (?P<own>I \w+ .+)"
)
_ROLE = re.compile(r"(?:was|am|were) (?!responsible|in charge|part of|involved)(.+)")
_LOOKS_PAST = re.compile(r"(?!embedded|automated|advanced|distributed)[a-z]{3,}ed|was")
_MACHINE = re.compile(r"system|app|software|machine|tool|platform|robot|portal|device")


@dataclass(frozen=True)
class Deed:
    """`verb` is in the past, or in -ing if the work goes on."""

    verb: str
    thing: str
    is_shared: bool = False
    other_verb: str = ""
    """Where the student named only the thing, so that the verb is ours to vary."""


def deed_of(made: str, *, is_unfinished: bool) -> Deed:
    text = _ANOTHERS_PART.sub("", _IT_IS.sub("", made))
    text = _OWN_PART.sub(r"\g<own> for \g<whole>", text)
    subject = _SUBJECT.match(text)
    is_shared = bool(subject and subject["we"])
    text = _with_its_verb(text[subject.end() :] if subject else text)
    first, _, rest = text.partition(" ")
    if role := _ROLE.fullmatch(text):
        return Deed("served as", with_inner_articles(role[1]), is_shared)
    if first in ("did", "do", "doing") and sign("activities").fullmatch(head_of(rest)):
        return _deed_on(rest, is_shared)
    if not _opens_with_a_verb(text, has_subject=bool(subject)):
        return _deed_on(text, is_shared)
    past = in_form(text, "past", expected=True)
    goes_on = (subject and subject["is"]) or (is_unfinished and first.endswith("ing"))
    verb, _, thing = (text if goes_on else past).partition(" ")
    head = head_of(thing)
    if sign("makes").match(past) and not sign("groups").fullmatch(head):
        thing = with_article(thing, "a")
    elif is_surely_counted(head) or sign("groups").fullmatch(head):
        thing = with_article(thing, "the")
    return Deed(verb, with_inner_articles(thing), is_shared)


def _with_its_verb(text: str) -> str:
    """ "Deployment of the site", "testing of the cart" and "written a guide" each hold a verb."""
    first, _, rest = text.partition(" ")
    verbs: dict[str, str] = word_file("bullets")["verbs_of"]
    verb = read_verb(first)
    if rest.startswith("of ") and (first in verbs or (verb and verb[1] == "ing")):
        return f"{verbs.get(first, first)} {rest[3:]}"
    return (
        f"{verbs[first]} {rest}"
        if first in ("done", "written", "taken", "drawn", "given", "learnt")
        else text
    )


def _opens_with_a_verb(text: str, *, has_subject: bool) -> bool:
    first, _, rest = text.partition(" ")
    verb = opening_verb(text, expected=has_subject)
    if has_subject or verb is None:
        return has_subject or bool(_LOOKS_PAST.fullmatch(first))
    # "Automated irrigation system" and "billing software" are things.
    is_short = len(rest.split()) < 3 and not is_determined(rest)
    return not (
        (verb[1] == "ing" or first == "automated")
        and is_short
        and _MACHINE.fullmatch(head_of(rest))
    )


def _deed_on(text: str, is_shared: bool) -> Deed:
    """The student gave no verb, so it is the plainest that suits the noun."""
    thing, head = with_inner_articles(text), head_of(text)
    if sign("roles").fullmatch(head):
        return Deed("served as", thing, is_shared)
    if sign("functions").fullmatch(head):
        return Deed("implemented", thing, is_shared, "developed")
    if sign("papers").fullmatch(head):
        verb, other = "prepared", "produced"
    elif sign("activities").fullmatch(head) and not sign("things_in_ing").fullmatch(head):
        verb, other = "carried out", "completed"
    else:
        verb, other = "made" if is_plural(head) else "built", "created"
    return Deed(verb, with_article(thing, "a"), is_shared, other)
