"""What is under review: a resume, the file that it came from, and what it is for."""

import re
from collections.abc import Sequence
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
    typed: Sequence[str] = field(default_factory=list)
    """The resume's texts that are not the file's, as the student has changed them since."""

    @cached_property
    def spots(self) -> list[tuple[str, Spot]]:
        return list(spots_in(self.resume))

    def spots_of(self, *parts: str) -> list[Spot]:
        """In `sections`, the lines and not the titles."""
        return [s for name, s in self.spots if s.part in parts and name != "title"]

    @cached_property
    def cells(self) -> list[Mark]:
        """A quote stays inside one, as the breaks between them are not the student's words."""
        return [Mark(text=cell[1], start=cell.start(1)) for cell in _CELL.finditer(self.file.text)]

    @cached_property
    def headings(self) -> list[tuple[Topic, Mark]]:
        lines = re.finditer(r"^(?!- ).{3,52}$", self.file.text, re.MULTILINE)
        return [
            (topic, Mark(text=line[0], start=line.start()))
            for line in lines
            if (topic := known_section(line[0]))
        ]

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
        value = value.removeprefix("- ")
        piece = piece or max(value.split(CELL_BREAK), key=len)
        piece = max(piece.split(CELL_BREAK), key=len).strip(" :")
        is_typed = any(value == text.removeprefix("- ") for text in self.typed)
        whole = self._find(value, after)
        if whole is not None and (inside := _whole_words(piece).search(value)):
            return [Mark(text=piece, start=whole + inside.start())]
        parts = piece.split()[:_LONGEST_QUOTE]
        for size in range(len(parts), 0 if not is_typed else len(parts) - 1, -1):
            for run in dict.fromkeys((" ".join(parts[:size]), " ".join(parts[-size:]))):
                if (start := self._find(run, after)) is not None:
                    return [Mark(text=run, start=start)]
        return [Mark(text=piece, start=None)] if is_typed else []

    def _find(self, words: str, after: int) -> int | None:
        text = self.file.text
        if not words or words not in text:
            return None
        pattern = _whole_words(words) if len(words) < 30 else None
        for start in (after, 0):
            found = pattern.search(text, start) if pattern else None
            if found or (not pattern and words in text[start:]):
                return found.start() if found else text.index(words, start)
        return None


def _whole_words(text: str) -> re.Pattern[str]:
    """ "C" is not in "CSS", nor in "C++"."""
    return re.compile(
        rf"(?<![^\W_]){re.escape(text)}(?![^\W_]|[+#])" if text[-1:].isalnum() else re.escape(text)
    )
