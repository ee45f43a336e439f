"""The slips of quick typing: a small letter for a capital, "a" for "an", a word typed twice."""

import re
from collections.abc import Iterator

from stepwell.documents.export._titles import title_case
from stepwell.documents.resume.vocabulary import TITLE
from stepwell.documents.review._finding import Finding, Spot, rewording
from stepwell.documents.review._spelling import dictionary
from stepwell.documents.review._subject import Subject, sign
from stepwell.skills.catalogue import IDEAS, Needs, catalogue
from stepwell.text._verbs import opening_verb
from stepwell.text._wording import with_article
from stepwell.text._words import key_of

_TITLES = ("name", "institution", "study_type", "area", "position", "city", "issuer", "title")
_PROSE = ("highlights", "summary", "description", "lines")
_WORD = re.compile(r"(?<![\w./@:-])[A-Za-z][A-Za-z+#]{2,}(?![\w@/-]|\.\w|:/)")
_ARTICLE = re.compile(r"\b(?:a|(?<=^)A) (?=[aeio][a-z]{2})(?!and\b|are\b|one\b|once\b|eu)(\S+)")
_DOUBLED = re.compile(r"\b(and|the|of|to|in|for|with|a|an|using) \1\b(?!-)")
_LONGEST_READ = 1_000


def as_usually_spelt(written: str) -> str:
    """ "html" is HTML, and "pcb design" is PCB design. Only the case changes."""
    spelling = (
        None if sign("as_typed").fullmatch(written) else catalogue().spellings.get(key_of(written))
    )
    if spelling is None or spelling.skill is None or spelling.text.lower() != written.lower():
        return written
    is_plain = " " in written and all(word in dictionary() for word in written.split())
    if spelling.skill.kind in IDEAS or (is_plain and spelling.text == written.capitalize()):
        pairs = zip(written.split(" "), spelling.text.split(" "), strict=True)
        return " ".join(proper if proper[:2].isupper() else own for own, proper in pairs)
    return written if spelling.text.islower() else spelling.text


def with_small_slips_mended(prose: str) -> str:
    """A lone "i", and "a app"."""
    prose = re.sub(r"(?<![\w(./-])i(?= [a-z]|['’])", "I", prose)
    return _ARTICLE.sub(lambda found: found[0][0] + with_article(found[1])[1:], prose)


def capitals(subject: Subject) -> Iterator[Finding]:
    short = ((field, spot) for field, spot in subject.spots if len(spot.text) < _LONGEST_READ)
    changes = [
        (spot, new) for field, spot in short if (new := _mended(subject, field, spot)) != spot.text
    ]
    slips = [
        (spot, old, new) for spot, text in changes for old, new in _differences(spot.text, text)
    ]
    if not slips:
        return
    examples = list(dict.fromkeys(f"“{new}” for “{old}”" for _, old, new in slips))[:3]
    is_a_title = any(x.part in ("basics", "education") and x.text.islower() for x, _ in changes)
    yield Finding(
        kind="spelling",
        weight="medium" if is_a_title else "low",
        title="Capitals and small words need a check",
        advice=f"Write {', '.join(examples)}. A reader takes such slips for haste.",
        marks=[mark for spot, old, _ in slips for mark in subject.mark(spot.text, old)],
        faults=["capitals"],
        fixes=[rewording("Mend them all", changes)],
    )


def _differences(old: str, new: str) -> Iterator[tuple[str, str]]:
    was, now = old.split(" "), new.split(" ")
    for index, (one, other) in enumerate(zip(was, now, strict=True)):
        if one != other:
            run = slice(index, index + 1 + (one.lower() == "a"))
            yield " ".join(was[run]).strip(".,;:()"), " ".join(now[run]).strip(".,;:()")


def _mended(subject: Subject, field: str, spot: Spot) -> str:
    text = spot.text
    if field == "keywords":
        return as_usually_spelt(text) if text.islower() else _with_tools_spelt(text)
    if field in _TITLES and text.islower() and _is_a_whole_title(subject, text):
        return _as_a_title(text, spot)
    if field not in _PROSE or (
        spot.part == "sections" and sign("no_deed_headings").search(spot.entry)
    ):
        return text
    text = with_small_slips_mended(_with_tools_spelt(text))
    verb = opening_verb(text) if field == "highlights" else None
    return text[0].upper() + text[1:] if verb and verb[1] == "past" else text


def _with_tools_spelt(text: str) -> str:
    """Only names that could be nothing else, and that have no capital inside already."""

    def spelt(word: re.Match[str]) -> str:
        spelling = catalogue().spellings.get(word[0].lower())
        is_name = (
            spelling
            and spelling.skill
            and spelling.needs is Needs.NOTHING
            and spelling.skill.kind not in IDEAS
        )
        return (
            as_usually_spelt(word[0]) if is_name and word[0][1:] == word[0][1:].lower() else word[0]
        )

    return _WORD.sub(spelt, text)


def _is_a_whole_title(subject: Subject, text: str) -> bool:
    """Not "10th" or an address, nor a piece of a sentence that the reader took for a title."""
    cells = [cell.text for cell in subject.cells if text in cell.text]
    return bool(re.fullmatch(r"[a-z][a-z .&'’-]*", text)) and (
        not cells or any(map(str.islower, cells))
    )


def _as_a_title(text: str, spot: Spot) -> str:
    # A project or a firm may be called "tinylm" on purpose.
    is_plain = (
        spot.part in ("basics", "education")
        or sign("initials").fullmatch(text)
        or TITLE.fullmatch(text)
    )
    if " " not in text and not is_plain:
        return text
    if spot.part == "basics":
        return text.title()
    titled = (
        title_case(" ".join(map(as_usually_spelt, text.split(" "))))
        if " " in text
        else text.title()
    )
    titled = sign("initials").sub(lambda found: found[0].upper(), titled[0].upper() + titled[1:])
    return titled if titled.lower() == text else text


def doubled_words(subject: Subject) -> Iterator[Finding]:
    for _, spot in subject.spots:
        if found := _DOUBLED.search(spot.text):
            yield Finding(
                kind="spelling",
                weight="medium",
                title=f"“{found[1]}” is there twice",
                advice="A slip suggests that you do not check your work.",
                where=spot.entry,
                marks=subject.mark(spot.text, found[0]),
                fixes=[rewording("Take one out", [(spot, _DOUBLED.sub(r"\1", spot.text))])],
            )
