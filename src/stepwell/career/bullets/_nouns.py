"""Tidies what a student typed on a phone, and supplies the articles that they left out."""

import re
from functools import cache

from stepwell.documents.export.outline import plain
from stepwell.documents.review._capitals import as_usually_spelt, with_small_slips_mended
from stepwell.documents.review._spelling import dictionary
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.mentions import find_mentions
from stepwell.text import _wording
from stepwell.text._forms import plural, singular
from stepwell.text._lexicon import words
from stepwell.text._negation import spell_out
from stepwell.text._sentences import split_sentences
from stepwell.text._verbs import read_verb

_ENDS_A_NAME = re.compile(
    r"[,(]| (?:of|for|to|in|on|at|with|from|by|using|that|which|who|where|and|&|as|during|called"
    r"|about|into|every|near|under|through|based|so|between|online|daily|weekly)\b(?! charge)"
)
_DETERMINED = re.compile(
    r"(?i)(?:an?|the|my|our|his|her|their|its|some|all|each|every|anyone|everyone|this|these|those|few|many|several"
    r"|one|two|three|four|five|other|under|on|in|with|at|to(?! do)|for|as|up|out|and|about|around"
    r"|how|what)\b|\S+['’]s "
)
_A_SOFTWARE = re.compile(
    r"\ban? ((?:\w+ )?(?:software|hardware|firmware))(?=$| (?:for|to|that|which)\b)"
)
_SMALL_WORDS = ("a", "an", "the", "my", "our", "we", "it", "for")
_GUESS = re.compile(r"(?i)\b(?:maybe|probably|perhaps|I think|I guess) (?:about |around )?(?=\d)")


@cache
def sign(name: str) -> re.Pattern[str]:
    return words("bullets", name)


def known(answer: str, *, may_be_name: bool = False) -> str:
    """The answer, tidied, or nothing if it says "I do not know"."""
    text = spell_out(plain(answer)).replace(" & ", " and ")
    if sign("unknown").search(text.strip(" .!?,;-–—")):
        # Of "not sure, maybe 200 people", the estimate is kept as one.
        pieces = re.split(r"[,;.] | but ", _GUESS.sub("about ", text))
        sure = [piece for piece in pieces if not sign("unknown").search(piece.strip(" .!?"))]
        # What follows "I do not know" is its excuse, unless it has a figure.
        text = next((x for x in sure if x == pieces[0] or re.search(r"\d", x)), "")
    text = _GUESS.sub("about ", text).strip(" .!?,;-–—")
    if not any(map(str.isalnum, text)):
        return ""
    for mention in reversed(find_mentions(text)):
        name = as_usually_spelt(text[mention.start : mention.end])
        text = text[: mention.start] + name + text[mention.end :]
    text = with_small_slips_mended(_A_SOFTWARE.sub(r"\1", text))
    text = text if may_be_name and re.match(r"\w+(?:,|$| and )", text) else _uncapitalised(text)
    first, *more = (sentence.rstrip(".") for sentence in split_sentences(text))
    return "; ".join([first, *map(_uncapitalised, more)])


def _uncapitalised(text: str) -> str:
    """A phone capitalises every answer. "Smart Campus" and "Tally" had their capitals already."""
    first, second, *_ = [*text.split(), ""]
    word = first.lower().rstrip(",")
    skill = catalogue().find(word)
    is_name = (
        (skill and skill.kind not in IDEAS)
        or second.istitle()
        or word.partition("-")[0] not in dictionary()
    )
    is_plain = word in _SMALL_WORDS or read_verb(word) or not is_name
    return (
        first.lower() + text[len(first) :]
        if is_plain and first == first.capitalize() != "I"
        else text
    )


def name_in(phrase: str) -> str:
    """ "a bus tracking app" in "a bus tracking app for day scholars"."""
    return _ENDS_A_NAME.split(phrase, maxsplit=1)[0]


def head_of(phrase: str) -> str:
    return name_in(phrase).rpartition(" ")[2]


def is_plural(noun: str) -> bool:
    return singular(noun.lower()) != noun.lower() and not re.search(r"(?i)(?:ss|us|is)$", noun)


def is_determined(phrase: str) -> bool:
    return bool(_DETERMINED.match(phrase))


def is_surely_counted(noun: str) -> bool:
    """Its plural is common, as those of "waste" and "mail" are not."""
    counts = dictionary().word_frequency.dictionary
    return counts.get(plural(noun), 0) > counts.get(noun, 0) / 12 or bool(
        sign("things").fullmatch(noun)
    )


def with_article(phrase: str, article: str) -> str:
    """ "a" or "the" is added only where there must be one."""
    head, name = head_of(phrase), name_in(phrase)
    skill = catalogue().find(name)
    is_counted = sign("things_in_ing").fullmatch(head) or not sign("uncounted").fullmatch(head)
    # "a 4 bit ALU", but not "a BERT".
    is_acronym = head.isupper() and len(head) > 1 and name != head
    is_common = head.islower() or is_acronym or sign("groups").fullmatch(head)
    is_tool = skill and skill.kind in ("language", "tool", "framework", "database")
    # In "a 555 timer" the number is a name.
    is_a_count = re.match(r"1 |\d\S*$|\d\S* (?:lakh|crore|kg|%)", name)
    needs_none = is_determined(phrase) or is_a_count or is_plural(head) or is_tool
    if needs_none or not (is_counted and is_common):
        return phrase
    is_a_piece = sign("pieces").fullmatch(head) or phrase.startswith(f"{head} and ")
    return f"the {phrase}" if article == "the" or is_a_piece else _wording.with_article(phrase)


def with_inner_articles(phrase: str) -> str:
    def mended(found: re.Match[str]) -> str:
        rest = phrase[found.end() :]
        if sign("groups").fullmatch(head_of(rest)):
            whole = with_article(rest, "the")
        elif found[1] in ("of", "for"):
            whole = with_article(rest, "a")
        else:
            whole = with_article(rest, "the") if " " in name_in(rest) else rest
        return found[0] + whole.removesuffix(rest)

    return re.sub(r" (of|for|on|in|at) ", mended, phrase)
