"""Turns what a student typed on a phone into the parts of a sentence. No fact is added."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from stepwell.documents.export.outline import plain
from stepwell.documents.review._bullet_faults import has_figure
from stepwell.documents.review._spelling import dictionary
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.text._forms import singular
from stepwell.text._lexicon import words
from stepwell.text._negation import spell_out
from stepwell.text._verbs import in_form, opening_verb, read_verb
from stepwell.text._wording import listed
from stepwell.text._words import key_of

_ENDS_A_NAME = re.compile(
    r"[,(]| (?:of|for|to|in|on|at|with|from|by|using|that|which|who|where|and|&|as|during|called"
    r"|about|into|every|near|under|through|based|so|between)\b"
)
_DETERMINED = re.compile(
    r"(?i)(?:an?|the|my|our|his|her|their|its|some|all|each|every|this|these|those|few|many|several"
    r"|one|two|three|four|five|other|on|in|with|at|to|for|as|up|out|and|about|around|how|what)\b"
    r"|\d+(?![\d-]|[a-zA-Z]| (?:bit|layer|storey|axis|phase|stage|wheel|page|day)\b)|\S+['’]s "
)
_SUBJECT = re.compile(
    r"(?i)(?:so |basically,? |actually,? )?(?:(?P<we>we|(?:our|my) (?:team|group)(?: and i)?"
    r"|(?:me|i) and (?:my |\w+ )?\w+|my \w+ and i)|i|myself)(?: (?:have|had|has))?"
    r"(?: (?:just|also|only|mainly|mostly))? "
    r"(?:(?P<is>am|are|is) (?=\w+ing\b)|(?:was|were) (?=\w+ing\b))?"
)
_IT_IS = re.compile(
    r"(?i)(?:(?:it|this|(?:my|our|the) (?:\w+ )*?(?:project|work|job|task|part|role))"
    r" (?:is|was)|its) (?:to )?"
)
_OPENS_WITH_A_VOWEL = re.compile(
    r"(?i:[aeio]|u(?!s[ae]|ni|ti|pi\b|rl|i\b|sb)|hour|8|1[18]\b)|[FHLMNRSX][A-Z]{1,2}\b"
)
_PARTICIPLES = {
    "done": "did",
    "written": "wrote",
    "taken": "took",
    "drawn": "drew",
    "given": "gave",
}


@cache
def sign(name: str) -> re.Pattern[str]:
    return words("bullets", name)


def known(answer: str) -> str:
    """The answer, tidied, or nothing if it says "I do not know"."""
    text = spell_out(plain(answer)).strip(" .!?,;-–—")
    is_unknown = sign("unknown").search(text) and not has_figure(text)
    if is_unknown or not any(map(str.isalnum, text)):
        return ""
    text = _with_names_spelt(re.sub(r"\bi\b(?![./])", "I", text.replace(" & ", " and ")))
    return re.sub(
        r"\. (?=[A-Z][a-z])(\w+)",
        lambda next_: f"; {_uncapitalised(next_[1])}",
        _uncapitalised(text),
    )


def _uncapitalised(text: str) -> str:
    """A phone capitalises every answer. "Smart Campus" and "Tally" had their capitals already."""
    first, second, *_ = [*text.split(), ""]
    skill = catalogue().find(first.rstrip(","))
    is_function = first.lower() in ("a", "an", "the", "my", "our", "we", "it", "for") or read_verb(
        first
    )
    is_name = (
        (skill and skill.kind not in IDEAS)
        or second.istitle()
        or first.lower().rstrip(",") not in dictionary()
    )
    return (
        text
        if first == "I" or not first.istitle() or (is_name and not is_function)
        else first.lower() + text[len(first) :]
    )


def _with_names_spelt(text: str) -> str:
    """ "html" is HTML. Only the case changes."""
    for mention in reversed(find_mentions(text)):
        text = (
            text[: mention.start] + _spelt(text[mention.start : mention.end]) + text[mention.end :]
        )
    return text


def _spelt(written: str) -> str:
    spelling = catalogue().spellings.get(key_of(written))
    if spelling is None or spelling.skill is None or spelling.text.lower() != written.lower():
        return written
    is_plain = " " in written and all(word in dictionary() for word in written.split())
    if spelling.skill.kind not in IDEAS and not (
        is_plain and spelling.text == written.capitalize()
    ):
        return written if spelling.text.islower() else spelling.text
    pairs = zip(written.split(" "), spelling.text.split(" "), strict=True)
    return " ".join(proper if proper[:2].isupper() else own for own, proper in pairs)


def head_of(phrase: str) -> str:
    """The noun that the phrase is about: "app" in "a bus tracking app for day scholars"."""
    return _ENDS_A_NAME.split(phrase, maxsplit=1)[0].rpartition(" ")[2]


def is_plural(noun: str) -> bool:
    return singular(noun.lower()) != noun.lower() and not re.search(r"(?i)(?:ss|us|is)$", noun)


def with_article(phrase: str, article: str) -> str:
    """Students leave articles out. "a" or "the" is added only where there must be one."""
    head, name = head_of(phrase), _ENDS_A_NAME.split(phrase, maxsplit=1)[0]
    skill = catalogue().find(name)
    is_counted = sign("things_in_ing").fullmatch(head) or not sign("uncounted").fullmatch(head)
    is_proper = (
        not head.islower()
        and not (head.isupper() and len(head) > 1 and name != head)
        and not sign("groups").fullmatch(head)
    )
    is_tool = skill and skill.kind in ("language", "tool", "framework", "database")
    if _DETERMINED.match(phrase) or is_plural(head) or not is_counted or is_proper or is_tool:
        return phrase
    sounds_open = _OPENS_WITH_A_VOWEL.match(phrase)
    return f"{'an' if article == 'a' and sounds_open else article} {phrase}"


def _with_inner_articles(phrase: str) -> str:
    def mended(found: re.Match[str]) -> str:
        rest = phrase[found.end() :]
        is_group = sign("groups").fullmatch(head_of(rest))
        is_named = found[1] in ("of", "for")
        has_two_words = " " in _ENDS_A_NAME.split(rest, maxsplit=1)[0]
        article = "a" if is_named and not is_group else "the"
        whole = with_article(rest, article) if is_group or is_named or has_two_words else rest
        return found[0] + whole.removesuffix(rest)

    return re.sub(r" (of|for|on|in|at) ", mended, phrase)


@dataclass(frozen=True)
class Deed:
    """`words` start with a verb in the past, or in -ing if the work goes on."""

    words: str
    is_shared: bool = False
    other_verb: str = ""
    """Where the student named only the thing, so that the verb is ours to vary."""


def deed_of(made: str) -> Deed:
    text = _IT_IS.sub("", made, count=1) if _IT_IS.match(made) else made
    subject = _SUBJECT.match(text)
    text, is_shared = text[subject.end() :] if subject else text, bool(subject and subject["we"])
    first, _, rest = text.partition(" ")
    text = f"{_PARTICIPLES[first]} {rest}" if first in _PARTICIPLES else text
    if first in ("did", "done", "do", "doing") and sign("activities").fullmatch(head_of(rest)):
        text, subject, first = rest, None, ""
    if role := re.fullmatch(
        r"(?:was|am|were) (?!responsible|in charge|part of|involved)(.+)", text
    ):
        return Deed(f"served as {_with_inner_articles(role[1])}", is_shared)
    if (verb := read_verb(first)) and verb[1] == "ing" and rest.startswith("of "):
        text = f"{first} {rest[3:]}"
    if _opens_with_a_verb(text, has_subject=bool(subject)):
        goes_on = subject and subject["is"]
        verb_word, _, rest = (text if goes_on else in_form(text, "past", expected=True)).partition(
            " "
        )
        past = in_form(f"{verb_word} it", "past", expected=True).partition(" ")[0]
        article = (
            "a"
            if sign("makes").fullmatch(past) and not sign("groups").fullmatch(head_of(rest))
            else "the"
        )
        return Deed(
            f"{verb_word} {_with_inner_articles(with_article(rest, article))}".strip(), is_shared
        )
    thing, head = _with_inner_articles(text), head_of(text)
    if sign("roles").fullmatch(head):
        return Deed(f"served as {thing}", is_shared)
    if sign("papers").fullmatch(head):
        return Deed(f"prepared {with_article(thing, 'a')}", is_shared, "produced")
    if sign("activities").fullmatch(head) and not sign("things_in_ing").fullmatch(head):
        return Deed(f"carried out {with_article(thing, 'a')}", is_shared, "completed")
    return Deed(f"built {with_article(thing, 'a')}", is_shared, "created")


def _opens_with_a_verb(text: str, *, has_subject: bool) -> bool:
    first, _, rest = text.partition(" ")
    verb = opening_verb(text, expected=has_subject)
    if verb is None:
        return has_subject or bool(
            re.fullmatch(r"(?!embedded|automated|advanced|distributed)[a-z]{3,}ed|was", first)
        )
    # "Automated irrigation system" and "billing software" are things.
    names_a_thing = re.search(
        r"(?:system|app|software|machine|tool|platform|robot|portal|device)$", head_of(rest)
    )
    is_describing = verb[1] == "ing" or first == "automated"
    return has_subject or not (
        is_describing and names_a_thing and len(rest.split()) < 3 and not _DETERMINED.match(rest)
    )


def tools_of(answer: str, deed: str) -> str:
    """With its preposition, and without what the deed has named already."""
    text = re.sub(
        r"(?i)^(?:(?:I|we|it) )?(?:(?:have|was|is|mostly|mainly|only|just) )*"
        r"(?:(?:made|built|did|done|wrote)(?: it)? )?(?:used|uses?|using|in|on|by|with|through) ",
        "",
        answer,
    )
    skills = find_mentions(text, expected=True)
    for one, other in reversed(list(pairwise(skills))):
        if text[one.end : other.start] == " " and len(skills) > 2:
            text = f"{text[: one.end]},{text[one.end :]}"
    items = [item for item in re.split(r",? and |[,;] ?(?![^(]*\))| \+ ", text) if item.strip()]
    named = f" {key_of(deed)} "
    # Beside sticks, "glue" is not Amazon's.
    is_software = len(items) == 1 or bool(find_mentions(text))
    items = [
        _as_a_tool(item.strip(), is_software) for item in items if f" {key_of(item)} " not in named
    ]
    word = (
        "with"
        if answer.startswith("with ") or re.search(r"(?i)volunteers|friends|team", text)
        else "using"
    )
    word = "with" if " using " in deed else word
    return f"{word} {listed(items)}" if items else ""


def _as_a_tool(item: str, is_software: bool) -> str:
    item = _spelt(item) if is_software or item not in dictionary() else item
    is_common = (
        head_of(item).islower() and head_of(item) in dictionary() and not catalogue().find(item)
    )
    return with_article(item, "a") if is_common and len(item.split()) < 4 else item


def whom_of(answer: str) -> str:
    text = re.sub(
        r"(?i)^(?:(?:it|this|I|we) \w+ (?:it |this )?)?"
        r"(?:(?:mainly|mostly|just|only) )?(?:for|to) ",
        "",
        answer,
    )
    if not text or sign("for_nobody").search(answer):
        return ""
    # "My uncle's shop" cannot lose its "my".
    own = re.match(r"(?:my|our) (?:own )?(.+)", text)
    if own and sign("groups").search(own[1].split(" ")[0].removesuffix("'s")):
        text = f"the {own[1]}"
    return _with_inner_articles(with_article(text, "the"))
