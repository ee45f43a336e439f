"""Tells a posting that was uploaded in a resume's place."""

import re

from stepwell.documents.document import Document
from stepwell.documents.resume.model import Resume

_THE_READER = re.compile(r"\b(?:you|your)\b", re.IGNORECASE)
_THE_EMPLOYER = re.compile(r"\b(?:we|our)\b", re.IGNORECASE)
# Not "Qualifications" or "Responsibilities", which resumes have too.
_POSTING_HEADING = re.compile(
    r"^\W*(?:(?:job )?requirements|about (?:us|the (?:role|job|internship|team|company))"
    r"|who (?:you are|can apply|we are)|nice to have|benefits|perks|how to apply)\W*$",
    re.IGNORECASE,
)


def reads_like_a_posting(document: Document, resume: Resume) -> bool:
    """Errs towards no: a posting let through can be replaced, but a refused resume is stuck."""
    history = [*resume.education, *resume.work, *resume.projects]
    if document.json_resume or any(entry.start_date or entry.end_date for entry in history):
        return False
    you, we = (len(words.findall(document.text)) for words in (_THE_READER, _THE_EMPLOYER))
    if you >= 3 and you + we >= 5:
        return True
    has_contact = resume.basics.email or resume.basics.phone
    return not has_contact and any(_POSTING_HEADING.match(line.text) for line in document.lines)
