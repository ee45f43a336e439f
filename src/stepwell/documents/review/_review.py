"""Runs every rule, and puts first what matters most."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import islice
from typing import get_args

from stepwell.documents.document import Document
from stepwell.documents.resume.model import Resume
from stepwell.documents.review import (
    _bullets,
    _claims,
    _contact,
    _dates,
    _drops,
    _form,
    _personal,
    _school,
)
from stepwell.documents.review._buried import buried_skills
from stepwell.documents.review._capitals import capitals, doubled_words
from stepwell.documents.review._finding import Finding, Kind, Weight
from stepwell.documents.review._photo import has_photo
from stepwell.documents.review._spelling import misspellings
from stepwell.documents.review._subject import ResumeFile, Subject
from stepwell.skills.posting import read_posting

_RULES = (
    _personal.personal_details,
    _personal.photo,
    _personal.declaration,
    _drops.objective,
    _drops.hobbies,
    _drops.references,
    _school.school_marks,
    _school.school_days,
    _bullets.weak_bullets,
    _claims.unbacked_skills,
    _claims.self_ratings,
    _claims.self_praise,
    _contact.missing_contacts,
    _contact.placeholders,
    _dates.impossible_dates,
    _dates.mistyped_dates,
    _dates.overlaps,
    _dates.mixed_styles,
    _form.missing_sections,
    _form.length,
    _form.section_order,
    _form.entry_order,
    _form.lost_by_parsers,
    misspellings,
    capitals,
    doubled_words,
    buried_skills,
)
# More would not be read. The rest come up as these are mended.
_MOST_OF_A_RULE, _MOST_MARKS = 30, 60


def review(subject: Subject) -> list[Finding]:
    found = (each for rule in _RULES for each in islice(rule(subject), _MOST_OF_A_RULE))
    findings = list({finding.id: finding for finding in found}.values())
    for finding in findings:
        del finding.marks[_MOST_MARKS:]
    return findings


def weightiest_first(findings: Iterable[Finding]) -> list[Finding]:
    """Within a weight the kinds take turns, so that the first three are not all bullets."""
    seen: Counter[tuple[Weight, Kind]] = Counter()

    def place(finding: Finding) -> tuple[int, int, int]:
        seen[finding.weight, finding.kind] += 1
        weight, kind = get_args(Weight).index(finding.weight), get_args(Kind).index(finding.kind)
        return weight, seen[finding.weight, finding.kind], kind

    return sorted(findings, key=place)


def describe_file(data: bytes, kind: str, text: str, pages: int, warnings: list[str]) -> ResumeFile:
    has_pages = kind in ("pdf", "image")
    return ResumeFile(
        text, pages if has_pages else None, warnings, has_photo(data, kind), kind != "json"
    )


def review_file(
    data: bytes,
    document: Document,
    resume: Resume,
    today: date,
    posting: str | None = None,
) -> list[Finding]:
    """For a file by itself, with no memory of its owner."""
    warnings: list[str] = [warning.code for warning in document.warnings]
    file = describe_file(data, document.kind, document.text, document.pages, warnings)
    asked = read_posting(posting) if posting is not None else None
    return weightiest_first(review(Subject(resume, file, today, asked, posting or "")))
