"""Which lines head a resume's sections: known words first, then whatever is set like them."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from typing import Protocol

from stepwell.documents._topics import (
    CLOSING,
    MAIN_TOPICS,
    Topic,
    heading_words,
    known_section,
    likely_section,
    topics_of,
)
from stepwell.documents.resume._fields import label_kind, split_field
from stepwell.documents.resume.vocabulary import COMPANY, TITLE, is_level

_LISTS = ("work", "projects", "education")


class Styled(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def style(self) -> str: ...
    @property
    def size(self) -> float: ...
    @property
    def bold(self) -> bool: ...
    @property
    def bullet(self) -> bool: ...
    @property
    def spaced(self) -> bool: ...


def find_headings(lines: Sequence[Styled]) -> dict[int, Topic]:
    """The index and topic of each heading."""
    # A full stop ends a sentence, unless the line is set as boldly as a heading.
    texts = [x.text.removesuffix(".") if x.bold or x.size > 1.15 else x.text for x in lines]
    looks = [(x.style, text.isupper()) for x, text in zip(lines, texts, strict=True)]
    known = {
        index: topic
        for index, line in enumerate(lines)
        if (topic := known_section(texts[index]))
        and (
            not line.bullet
            or line.bold
            or (texts[index].isupper() and topic in MAIN_TOPICS)
            or _has_icon(lines, index)
        )
    }
    if 2 * sum(lines[index].bullet for index in known) < len(known):
        # Where most headings have no list marker, an item called "Portfolio" is none.
        known = {
            i: x
            for i, x in known.items()
            if not lines[i].bullet or x in ("work", "education") or _has_icon(lines, i)
        }
    known = _without_subheadings(known, texts, looks)
    if not known:
        return {}
    votes: Counter[tuple[str, bool]] = Counter()
    for index, topic in known.items():
        votes[looks[index]] += (3 if topic in MAIN_TOPICS else 1) * (1 + _is_marked(lines[index]))
    look = votes.most_common(1)[0][0]
    alike = [index for index in range(len(lines)) if looks[index] == look]
    model = lines[next(index for index in known if looks[index] == look)]
    named = sum(index in known for index in alike)
    stands_out = named >= 2 and named >= len(alike) * (0.25 if model.size > 1.08 else 0.55)
    within = dict(zip(known, [None, *known.values()], strict=False))
    above = dict(zip(known, [None, *(looks[index] for index in known)], strict=False))
    uses = Counter(texts)
    main = {known[index] for index in alike if index in known}

    def is_lesser(index: int) -> bool:
        line, topic = lines[index], known[index]
        if line.text.lower() == "portfolio" and looks[index] != look:
            # It is more often the text of a link.
            return True
        if line.text.lower().rstrip(":") == "academic" and within[index] == "projects":
            return True
        if line.size > model.size + 0.05 and (line.size > 1.08 or _is_marked(line)):
            return False
        if CLOSING.fullmatch(line.text.strip(" :-")) and within[index] in _LISTS:
            return False
        is_lone = line.spaced and uses[texts[index]] == 1
        is_peer = topic in _LISTS and within[index] in _LISTS and above[index] == looks[index]
        if is_lone and (is_peer or _ends(within[index], topic, line, main)):
            return False
        if line.text.lower() == "project" and looks[index] != look:
            return uses[line.text] > 1
        smaller = line.size < model.size - 0.05
        plainer = (model.bold and not line.bold) or (look[1] and not looks[index][1])
        if topic in (*MAIN_TOPICS, "contact") and (line.bold or line.size > 1.08):
            # A sidebar may have smaller headings, but a second "Skills" is a subheading.
            return (smaller or plainer) and topic in main
        is_within = topic == "other" and within[index] == "education"
        return line.size < 1.08 and (smaller or plainer) and (stands_out or model.bold or is_within)

    found = {index: topic for index, topic in known.items() if not is_lesser(index)}
    first = min(found, default=0)
    titles_alike = False
    for index, line in enumerate(lines):
        if index in found:
            # Where a section's first entry is set like its heading, the look proves nothing.
            after = index + 1
            titles_alike = looks[after : after + 1] == [look] and after not in found
        elif index in known or (line.bullet and not model.bullet) or _is_content(texts[index]):
            continue
        elif looks[index] == look and stands_out and not titles_alike:
            if topic := _by_look(line, model, index > first, index > 1, index - 1 in found):
                found[index] = topic
        elif index - 1 not in found and (topic := _by_words(line, model, looks[index] == look)):
            found[index] = topic
    return dict(sorted(found.items()))


def _has_icon(lines: Sequence[Styled], index: int) -> bool:
    """An icon is read as a list marker, but an item is not set apart from the rest of its list."""
    line = lines[index]
    beside = [*lines[max(index - 1, 0) : index], *lines[index + 1 : index + 2]]
    is_item = any(
        x.bullet and (x.style, x.text.isupper()) == (line.style, line.text.isupper())
        for x in beside
    )
    return line.spaced and (line.size > 1.08 or line.text.isupper()) and not is_item


def _ends(section: Topic | None, topic: Topic, line: Styled, headed: Container[Topic]) -> bool:
    """Whether these words start another section, however small they are set."""
    if topic in _LISTS:
        is_within_job = section == "work" and topic == "projects"
        return topic != section and topic not in headed and not is_within_job
    is_label = bool(label_kind(line.text.rstrip(" :-"))) and not line.text.isupper()
    if topic == "skills":
        is_missing = topic not in headed and line.text.lower().endswith("skills")
        is_label = not (is_missing or re.search(r"(?i)^(?:personal|soft) skills|known", line.text))
    is_other = topic in ("certificates", "other", "skills")
    return section in ("work", "projects") and is_other and not is_label


def _is_marked(line: Styled) -> bool:
    return line.bold or line.size > 1.08 or line.text.isupper()


def _is_content(text: str) -> bool:
    """A level or a labelled value belongs to an entry, however it is set."""
    return len(text) > 80 or is_level(text) or bool(split_field(text))


def _by_look(
    line: Styled, model: Styled, is_later: bool, is_below_name: bool, follows_heading: bool
) -> Topic | None:
    """The topic of a line that is set as the headings are, in words that are not known."""
    text, is_large = line.text, model.size > 1.08
    if not heading_words(text):
        is_title = not re.search(r"\d{4}|[@|]|: ?-? ?\w|\.$", text)
        return "other" if is_large and is_later and is_title else None
    likely = likely_section(text)
    if likely or not (is_later or (is_below_name and is_large)):
        return likely
    if not is_large and (TITLE.search(text) or COMPANY.search(text)):
        return None
    # In plain text a short word in capitals is more often an acronym.
    return (
        "other" if model.bold or model.size > 1.05 or _is_shouted(text, follows_heading) else None
    )


def _by_words(line: Styled, model: Styled, is_alike: bool) -> Topic | None:
    """The topic of a line that ends in a heading's noun, and is set at least as boldly."""
    words = heading_words(line.text)
    topic = likely_section(line.text) if 0 < len(words) <= 4 else None
    if not topic or (model.text.isupper() and not line.text.isupper()):
        return None
    is_named = words[-1] == "experience" or (topic == "education" and words[0] == "educational")
    if is_alike and is_named and len(words) <= 3:
        return topic
    is_as_bold = line.size > model.size - 0.05 and line.bold >= model.bold and _is_marked(model)
    is_noun = words[-1].endswith(("s", "skill")) and known_section(words[-1])
    return topic if is_as_bold and is_noun else None


def _without_subheadings(
    known: dict[int, Topic], texts: list[str], looks: list[tuple[str, bool]]
) -> dict[int, Topic]:
    """Within a role, "Key achievements:" comes again and again, or has a colon that others lack."""
    uses = Counter(texts[index].lower() for index in known)
    kept: dict[int, Topic] = {}
    current, has_colon, look = None, False, None
    shared: tuple[Topic, ...] = ()
    for index, topic in known.items():
        text = texts[index].lower()
        label = label_kind(text.rstrip(" :-–"))
        is_odd = uses[text] > 1 or (text.endswith((":", ":-")) and not has_colon)
        is_within = current in ("work", "projects") and topic not in ("work", "education")
        is_field = topic != "skills" or uses[text] > 1 or "skill" not in text
        is_label = "responsibilit" in text and label == "about" and current in ("work", "projects")
        is_repeat = uses[text] > 2 and not text.endswith("s")
        if label in ("name", "role") and topic == current and (looks[index] != look or is_repeat):
            continue
        is_odd = is_odd and not text.startswith(("personal skills", "soft skills"))
        is_odd = is_odd and not (CLOSING.match(text) or topic in shared)
        if not (is_label or (is_within and is_odd and is_field and topic != current)):
            kept[index] = current = topic
            shared = shared if topic in shared else topics_of(text)
            has_colon, look = text.endswith((":", ":-")), looks[index]
    return kept


def _is_shouted(text: str, follows_heading: bool) -> bool:
    is_wordy = "," not in text and max(map(len, heading_words(text))) > 5
    return text.isupper() and is_wordy and not follows_heading
