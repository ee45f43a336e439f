"""Lays a posting out as sentences, each in its part. Letter case plays no part in this."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from stepwell.skills._chips import separate_chips
from stepwell.skills.catalogue import IDEAS, catalogue
from stepwell.skills.emphasis import asks_for_knowledge
from stepwell.skills.headings import Part, part_named_by, part_suggested_by
from stepwell.skills.mentions import find_mentions
from stepwell.text._runs import runs_of
from stepwell.text._sentences import split_sentences

_HEADING_CHARS = 70
_LEAD_IN_CHARS = 110
_WIDEST_PAGE = 135
_SHORT_ITEM_CHARS = 45
_MOST_ROWS = 40
# Parting glued tags is slow, and no page has its job further down than this.
_LINES_WITH_CHIPS = 400
_ITEM_WORDS = 8

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\x00-\x08]")
_BULLET = re.compile(
    r"(?:[-*+–—>] |[•·▪●◦‣■○➢➤►✓✔\uf0b7\uf0a7] ?|-(?=[^\W\d])|\d{1,2}[.)] |[oO] |\(?[a-h]\) "
    r"|[→⇒»] ?)"
)
_EMPHASIS = re.compile(r"\*\*|__|`|^#{1,6} ")
# Chat apps mark bold and italic with a single * or _.
_CHAT_EMPHASIS = re.compile(r"(?<![\w*])([*_])(?=\w)([^*_]{1,80}?)(?<=\S)\1(?!\w)")
# The pin stays, since it says that a place follows.
_EMOJI = re.compile("(?![📍✓✔➢➤])[\U0001f300-\U0001faff\u2600-\u27bf\u2b50\u23f0-\u23f3\ufe0f]")
_CELL_GAP = re.compile(r"(?<=[^\W\d]{3})\t+(?=\w)")
_BLANK_QUOTED_LINE = re.compile(r"(?m)^>[> ]{0,8}\r?$")
_HAS_A_FIGURE = re.compile(r"\d,?\d{3}(?<!20\d\d)|\dk\b", re.I)
_HASHTAGS = re.compile(r"(?:(?:hashtag)?#\w+\W{0,2}){3,}", re.I)
_BEFORE_FIELD = re.compile(r"(?: \|{1,2}|[,;]) (?=([^:.,;|]{2,45}):)")
_GREETING = re.compile(r"(?:dear|hi|hello)\b.{0,30},", re.I)
_UNFINISHED = re.compile(r"(?:[,(/&]|\b(?:and|or|with|in|of|as|the|an?|to|for|like|is))$", re.I)
_AWAITS_A_LIST = re.compile(r"^(?:what|who|things)\b|\b(?:have|know|if|you|for|are)$", re.I)
_SKILLS_FIELD = re.compile(
    r"\b(?:frameworks?|languages?|tools?|technolog\w+|databases?|software|platforms?|(?:front"
    r"|back)[ -]?end)$",
    re.I,
)
_HOW_TO_APPLY = re.compile(
    r"^\W*(?:(?:to )?apply(?: at| here| link| on|:)|https?://|last date)", re.I
)
_ONE_FIGURE = re.compile(
    r"(?:stipend|salary|pay|compensation|industr(?:y|ies)|department)\W*", re.I
)
_LABEL = re.compile(r"([^:.]{2,45}?)(?: ?:-? ?(?!//)| [-–—|] )(.+)")
_OPENS_CHOICE = re.compile(r"\b(?:one|any|either|some) (?:or more )?of\b|at least one", re.I)


@dataclass(frozen=True)
class Statement:
    text: str
    part: Part
    bulleted: bool = False

    @property
    def is_asking(self) -> bool:
        return self.part in ("required", "preferred")

    @property
    def says_how_to_apply(self) -> bool:
        return not self.bulleted and bool(_HOW_TO_APPLY.search(self.text))


@dataclass
class _Line:
    text: str
    bulleted: bool


def clean_lines(text: str) -> list[str]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    text = _CELL_GAP.sub(" | ", text)
    if _BLANK_QUOTED_LINE.search(text):
        # A forwarded e-mail, where ">" is no list marker.
        text = re.sub(r"(?m)^(?:> ?)+", "", text)
    lines = (" ".join(line.split()) for line in _EMOJI.sub(" ", text).splitlines())
    plain = [_CHAT_EMPHASIS.sub(r"\2", _EMPHASIS.sub("", line)) for line in lines]
    for at, line in enumerate(plain[:_LINES_WITH_CHIPS]):
        lead_in = " ".join(plain[max(0, at - 3) : at])[-200:]
        plain[at] = separate_chips(line, expected="skill" in lead_in.lower())
    return plain


def outline(lines: list[str]) -> Iterator[Statement]:
    part: Part = "unmarked"
    seen_bullets = by_label = False
    blocks = list(_split_at_labels(_fold_choices(_unwrap(_down_columns(lines)))))
    for line, below in zip(blocks, [*blocks[1:], None], strict=False):
        if _HASHTAGS.fullmatch(line.text):
            continue
        if not line.bulleted and (named := heading_of(line.text) or _own_heading(line, below)):
            # "Stipend" heads one figure, as a label does.
            part, seen_bullets, by_label = named, False, bool(_ONE_FIGURE.fullmatch(line.text))
            yield Statement(line.text, "aside")
            continue
        here, label = part, _LABEL.match(line.text)
        is_address = part in ("required", "preferred") and _HOW_TO_APPLY.match(line.text)
        is_paragraph = line.text.count(" ") > _ITEM_WORDS
        if named := _labelled_part(line.text):
            here, lasts = _labelled(part, named, line.bulleted)
            if lasts:
                part, seen_bullets, by_label = here, False, True
        elif label and by_label and part != "aside" and _SKILLS_FIELD.search(label[1]):
            pass
        elif not line.bulleted and (is_address or (by_label and (label or is_paragraph))):
            # "Skills: SQL" may run on into more items, but not into the next field or paragraph.
            part = here = "unmarked"
        elif seen_bullets and not line.bulleted and part not in ("aside", "blurb"):
            # Prose after a list is no longer part of the list.
            here = "unmarked"
        elif part == "blurb" and not line.bulleted and _looks_like_heading(line.text):
            part = here = "unmarked"
        seen_bullets |= line.bulleted
        yield from (Statement(s, here, line.bulleted) for s in split_sentences(line.text))


def _own_heading(line: _Line, below: _Line | None) -> Part | None:
    """A heading in words of the writer's own is known by how it is set, and by what follows."""
    text = line.text
    if below is None or text.count(" ") >= _ITEM_WORDS or _LABEL.match(text) or text.endswith("."):
        return None
    is_set_so = below.bulleted or text.endswith(":") or _AWAITS_A_LIST.search(text)
    return part_suggested_by(text) if is_set_so and not find_mentions(text) else None


def _down_columns(lines: list[str]) -> list[str]:
    """Under "Essential | Desirable", each column is read with its own heading."""
    result, at = [], 0
    while at < len(lines):
        heads = lines[at].split(" | ")
        at += 1
        if len(heads) != 2 or {heading_of(head) for head in heads} != {"required", "preferred"}:
            result.append(lines[at - 1])
            continue
        rows = [
            line.split(" | ")
            for line in takewhile(lambda x: x.count(" | ") == 1, lines[at : at + _MOST_ROWS])
        ]
        columns = [[row[side] for row in rows] for side in (0, 1)]
        at += len(rows)
        if not rows:
            # A cell of several lines comes whole, after a blank one.
            for column in columns:
                at += at < len(lines) and not lines[at]
                column += takewhile(bool, lines[at : at + _MOST_ROWS])
                at += len(column)
        result += [
            line for head, column in zip(heads, columns, strict=True) for line in (head, *column)
        ]
    return result


def split_fields(text: str) -> Iterator[str]:
    """ "Role: Tester | Skills: SQL, nice to have: Git" is three lines run together."""
    start = 0
    for gap in _BEFORE_FIELD.finditer(text):
        is_field = "|" in gap[0] or (gap[1].count(" ") < 3 and heading_of(gap[1]))
        if is_field:
            yield text[start : gap.start()]
            start = gap.end()
    yield text[start:]


def _split_at_labels(lines: Iterable[_Line]) -> Iterator[_Line]:
    """Pasting can run a whole posting into one paragraph, with its headings inside."""
    for line in (_Line(text, each.bulleted) for each in lines for text in split_fields(each.text)):
        for run in runs_of(split_sentences(line.text), lambda _, text: not _labelled_part(text)):
            yield _Line(" ".join(run), line.bulleted)


def _labelled_part(text: str) -> Part | None:
    return heading_of(label[1]) if (label := _LABEL.match(text)) else None


def _labelled(part: Part, named: Part, bulleted: bool) -> tuple[Part, bool]:
    """The part of a "Label: text" line, and whether the lines after it belong there too."""
    if not bulleted:
        return named, named in ("required", "preferred", "duties")
    return (named if named == "preferred" or part == "unmarked" else part), False


def _looks_like_heading(text: str) -> bool:
    return len(text) <= _HEADING_CHARS and text.endswith(":")


def heading_of(text: str) -> Part | None:
    if len(text) > (_LEAD_IN_CHARS if text.endswith((":", "…", "...")) else _HEADING_CHARS):
        return None
    if text.count(" | ") > 1:
        return None
    if label := _LABEL.match(text):
        # "Eligibility - B.Tech" has its value beside it. "Requirements - must have" has none.
        has_value = part_named_by(label[1]) in ("required", "preferred")
        if re.search(r": .*\w", text) or (
            has_value and any(map(str.isalnum, label[2])) and not part_named_by(label[2])
        ):
            return None
        if re.search(r"\d", label[2]):
            return None
    if (text.endswith(".") and not text.endswith("..")) or re.search(r"(?i)\byou\b.*\d{4}", text):
        return None
    named = part_named_by(text)
    if named == "aside" and (_HAS_A_FIGURE.search(text) or asks_for_knowledge(text)):
        # "Stipend 13,500" and "Knowledge of the hiring process" head nothing.
        return None
    if named in (None, "blurb") or (named == "aside" and text.casefold().startswith("why")):
        return named
    # "Docker is a plus" is a requirement, however much it looks like a heading.
    kinds = {mention.kind for mention in find_mentions(text)}
    return None if kinds - (IDEAS if text.endswith(":") else set()) else named


def _unwrap(lines: list[str]) -> list[_Line]:
    """Rejoins the lines that a page's edge broke."""
    width = max(map(len, lines), default=0)
    full = max(55, width * 0.75) if width <= _WIDEST_PAGE else float("inf")
    blocks: list[tuple[list[str], bool]] = []
    previous, lone_bullet = "", False
    for line in lines:
        bullet = _BULLET.match(line + " ")
        text = line[bullet.end() :].strip() if bullet else line
        if text and not bullet and previous and _continues(previous, text, blocks[-1], full):
            blocks[-1][0].append(text)
        elif text:
            blocks.append(([text], bool(bullet) or lone_bullet))
        previous, lone_bullet = text, bool(bullet) and not text
    return [_Line(" ".join(parts), bulleted) for parts, bulleted in blocks]


def _continues(previous: str, text: str, block: tuple[list[str], bool], full: float) -> bool:
    if _UNFINISHED.search(previous[-8:]) and not _GREETING.fullmatch(previous):
        return not heading_of(previous) and not heading_of(text)
    if len(previous) < full or previous.endswith((".", ":", "!", "?")) or heading_of(text):
        return False
    # Lists without bullets have long lines too, but they do not end in the middle of a sentence.
    return block[1] or ". " in previous or len(block[0]) > 1 or text.endswith(".")


def _fold_choices(lines: list[_Line]) -> Iterator[_Line]:
    """ "One of the following:" and the short items under it are one sentence."""
    for line, *items in runs_of(lines, lambda run, item: _offers(run[0]) and _is_option(item)):
        options = ", ".join(item.text for item in items)
        yield _Line(f"{line.text} {options}", True) if options else line


def _offers(line: _Line) -> bool:
    return line.text.endswith(":") and bool(_OPENS_CHOICE.search(line.text))


def _is_option(line: _Line) -> bool:
    if len(line.text) > _SHORT_ITEM_CHARS or line.text.count(" ") > 3:
        return False
    return bool(catalogue().find(line.text)) or any(
        mention.start == 0 for mention in find_mentions(line.text)
    )
