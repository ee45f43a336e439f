"""What a JSON Resume document says that its owner can do."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from stepwell.skills.catalogue import catalogue
from stepwell.skills.lists import distinct, unknown_terms
from stepwell.skills.mentions import find_mentions
from stepwell.text.negation import is_denied
from stepwell.text.sentences import masked, quote_around, split_sentences

# Names of employers and schools are left out: working at Oracle is not knowing Oracle.
_USED_IN = {
    "work": ("highlights", "summary"),
    "projects": ("highlights", "description", "name"),
    "volunteer": ("highlights", "summary"),
    "publications": ("name", "summary"),
}
_LISTED_IN = {
    "education": ("area", "studyType", "courses", "highlights", "summary"),
    "certificates": ("name",),
    "awards": ("title", "summary"),
    "languages": ("language",),
}
_NO_CLAIM_TITLE = re.compile(
    r"hobb|^interests|personal (?:interests|details)|referen|declaration|to learn|goals", re.I
)
_DOING_TITLE = re.compile(r"project|experience|responsibilit|open.source|research\b", re.I)
_WISH = re.compile(
    r"\b(?:(?:want|plan|hop|wish|aim|look|intend|eager|keen|willing|excited|like)\w* to"
    r" (?:learn|explore|study|pick up|gain)|interested in learning|seeking|looking for)\b"
    r"(?:(?!\b(?:using|appl(?:y|ying)|leverag\w+|utili\w+|my|but|where)\b)[^.;])*$",
    re.I,
)
_NO_LEVEL = re.compile(r"none|no experience|not yet|0", re.I)


@dataclass(frozen=True)
class Claim:
    skill: str
    quote: str
    used: bool
    ended: datetime | None = None

    @property
    def rank(self) -> tuple[bool, datetime]:
        return self.used, self.ended or datetime.max.replace(tzinfo=UTC)


@dataclass
class Claims:
    by_skill: dict[str, Claim] = field(default_factory=dict)
    denied: set[str] = field(default_factory=set)
    unknown: list[str] = field(default_factory=list)

    @property
    def claims(self) -> list[Claim]:
        return list(self.by_skill.values())

    @property
    def unrecognised(self) -> list[str]:
        return distinct(self.unknown)

    def add(self, claim: Claim) -> None:
        held = self.by_skill.get(claim.skill)
        if held is None or claim.rank > held.rank:
            self.by_skill[claim.skill] = claim

    def read_prose(
        self, text: str, *, used: bool, ended: datetime | None = None, own_title: bool = False
    ) -> None:
        for sentence in split_sentences(" ".join(text.split())):
            mentions = find_mentions(sentence, job_titles=own_title)
            mask = masked(sentence, [(m.start, m.end) for m in mentions])
            for m in mentions:
                if is_denied(mask, m.start, m.end):
                    self.denied.add(m.skill)
                elif not _WISH.search(mask, max(0, m.start - 120), m.start):
                    self.add(Claim(m.skill, quote_around(sentence, m.start, m.end), used, ended))

    def read_list(
        self, label: str, terms: list[str], *, used: bool, ended: datetime | None = None
    ) -> None:
        """In a list of skills, even "go" and "excel" are skills."""
        lead = f"{label}: " if label else ""
        line, at = lead + ", ".join(terms), len(lead)
        label_denies = is_denied(f"{label} §", len(label) + 1, len(label) + 2)
        for term in terms:
            spans = _skills_in_term(term)
            mask = masked(term, [(start, end) for _, start, end in spans])
            for skill, start, end in spans:
                if label_denies or is_denied(mask, start, end):
                    self.denied.add(skill)
                elif not _WISH.search(mask, max(0, start - 120), start):
                    self.add(Claim(skill, quote_around(line, at, at + len(term)), used, ended))
            if not label_denies:
                self.unknown += unknown_terms(term, mask, longest=4, between_skills=False)
            at += len(term) + 2


def read_claims(resume: Mapping[str, Any]) -> Claims:
    found = Claims()
    for group in entries(resume, "skills"):
        label, terms = " ".join(texts(group, "name")), list(texts(group, "keywords"))
        if any(map(_NO_LEVEL.fullmatch, texts(group, "level"))) or _WISH.search(label[:120]):
            continue
        found.read_list(label if terms else "", terms or [label], used=False)
        # "Python: Flask, pandas" claims Python, but the heading "Databases" claims nothing new.
        if terms and (named := catalogue().find(label)):
            found.add(Claim(named.name, quote_around(f"{label}: {', '.join(terms)}"), used=False))
    for part, keys in (_USED_IN | _LISTED_IN).items():
        used = part in _USED_IN
        for entry in entries(resume, part):
            ended = _end_of(entry) if used else None
            for text in texts(entry, *keys):
                found.read_prose(text, used=used, ended=ended)
            for title in texts(entry, "position"):
                found.read_prose(title, used=used, ended=ended, own_title=True)
            if keywords := list(texts(entry, "keywords")):
                found.read_list(" ".join(texts(entry, "name")), keywords, used=used, ended=ended)
    for basics in entries(resume, "basics"):
        for text in texts(basics, "label", "summary"):
            found.read_prose(text, used=False, own_title=True)
    for section in entries(resume, "sections"):
        title = " ".join(texts(section, "title"))
        if not _NO_CLAIM_TITLE.search(title):
            for line in texts(section, "lines"):
                found.read_prose(line, used=bool(_DOING_TITLE.search(title)))
    return found


def entries(resume: Mapping[str, Any], part: str) -> list[Mapping[str, Any]]:
    value = resume.get(part)
    return [e for e in (value if isinstance(value, list) else [value]) if isinstance(e, Mapping)]


def texts(entry: Mapping[str, Any], *keys: str) -> Iterator[str]:
    for key in keys:
        value = entry.get(key)
        yield from (
            t for t in (value if isinstance(value, list) else [value]) if isinstance(t, str)
        )


def _skills_in_term(term: str) -> list[tuple[str, int, int]]:
    if skill := catalogue().find(term):
        return [(skill.name, 0, len(term))]
    spans = [(m.skill, m.start, m.end) for m in find_mentions(term, job_titles=True)]
    for part in re.finditer(r"[^,/()§]+", masked(term, [(a, b) for _, a, b in spans])):
        if skill := catalogue().find(part[0]):
            spans.append((skill.name, *part.span()))
    return sorted(spans, key=lambda span: span[1])


def _end_of(entry: Mapping[str, Any]) -> datetime | None:
    date = re.match(r"((?:19|20)\d\d)(?:-(0[1-9]|1[0-2]))?", str(entry.get("endDate")))
    return datetime(int(date[1]), int(date[2] or 12), 28, tzinfo=UTC) if date else None
