"""What is under review: a resume, the file that it came from, and what it is for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property

from stepwell.documents._topics import Topic, known_section
from stepwell.documents.document import CELL_BREAK
from stepwell.documents.resume.model import Resume
from stepwell.documents.review._editing import spots_in
from stepwell.documents.review._finding import Mark, Spot
from stepwell.skills.evidence import Evidence
from stepwell.skills.posting import Posting
from stepwell.skills.resume_claims import Claims, read_claims
from stepwell.text._lexicon import words

_CELL = re.compile(r"(?:^(?:- )?| \| )((?:(?! \| ).)+)", re.MULTILINE)
_LONGEST_QUOTE = 120
_WORDS_A_PAGE = 620
_LINES_A_PAGE = 72


@cache
def sign(name: str) -> re.Pattern[str]:
    return words("review", name)


@dataclass(frozen=True)
class ResumeFile:
    """Without a file, `text` is empty and nothing is said of the layout."""

    text: str = ""
    pages: int | None = None
    """None for a format that has no pages."""
    warnings: Sequence[str] = ()
    has_photo: bool = False
    has_layout: bool = False


@dataclass
class Subject:
    resume: Resume
    file: ResumeFile
    today: date
    posting: Posting | None = None
    posting_text: str = ""
    proved: Sequence[Evidence] = ()
    """What the student has shown outside the resume."""
    typed: Mapping[str, str] = field(default_factory=dict)
    """The texts that the student has changed since, each with the file's own if that is known."""

    @cached_property
    def spots(self) -> list[tuple[str, Spot]]:
        return list(spots_in(self.resume))

    def spots_of(self, *parts: str) -> list[Spot]:
        """In `sections`, the lines and not the titles."""
        return [s for name, s in self.spots if s.part in parts and name != "title"]

    @cached_property
    def cells(self) -> list[Mark]:
        """A quote stays inside one, as the breaks between them are not the student's words."""
        return [Mark.of(cell, 1) for cell in _CELL.finditer(self.file.text)]

    @cached_property
    def headings(self) -> list[tuple[Topic, Mark]]:
        lines = re.finditer(r"^(?!- ).{3,52}$", self.file.text, re.MULTILINE)
        return [(topic, Mark.of(line)) for line in lines if (topic := known_section(line[0]))]

    def start_of(self, topic: Topic) -> int:
        return next((mark.start or 0 for found, mark in self.headings if found == topic), 0)

    @cached_property
    def pages(self) -> int:
        lines, count = self.file.text.count("\n"), len(self.file.text.split())
        return self.file.pages or 1 + max(count // _WORDS_A_PAGE, lines // _LINES_A_PAGE)

    @cached_property
    def listed(self) -> Claims:
        return read_claims(Resume(skills=self.resume.skills).to_json())

    @cached_property
    def shown(self) -> Claims:
        """Outside the lists of skills and the summary, which only claim."""
        return read_claims(self.resume.to_json() | {"skills": [], "basics": {}})

    def mark(self, value: str, piece: str = "", *, after: int = 0) -> list[Mark]:
        """Where the file has `piece` of a value, or as much of the value as it has in one cell."""
        was, value = self.typed.get(value), value.removeprefix("- ")
        piece = max((piece or value).split(CELL_BREAK), key=len).strip(" :")
        whole = self._find(value, after)
        if whole is not None and (inside := _place_of(piece, value)) is not None:
            return [Mark(text=piece, start=whole + inside)]
        if was is not None:
            old = (
                self.mark(was, piece if piece in was else "")
                if was and was not in self.typed
                else []
            )
            return [
                Mark(
                    text=piece, start=old[0].start if old else None, was=old[0].text if old else ""
                )
            ]
        parts = piece.split()[:_LONGEST_QUOTE]
        for size in range(len(parts), 0, -1):
            for run in dict.fromkeys((" ".join(parts[:size]), " ".join(parts[-size:]))):
                if (start := self._find(run, after)) is not None:
                    return [Mark(text=run, start=start)]
        return []

    def _find(self, words: str, after: int) -> int | None:
        found = _place_of(words, self.file.text, after)
        return _place_of(words, self.file.text) if found is None and after else found


def _place_of(words: str, text: str, start: int = 0) -> int | None:
    """ "C" is not in "CSS", nor in "C++"."""
    while words and (start := text.find(words, start)) >= 0:
        before, after = text[start - 1 : start], text[(end := start + len(words)) : end + 1]
        is_inside = before.isalnum() and words[0].isalnum()
        if not (is_inside or (words[-1].isalnum() and (after.isalnum() or after in ("+", "#")))):
            return start
        start += 1
    return None
