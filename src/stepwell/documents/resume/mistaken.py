"""Tells a posting, a marks sheet or another paper that was uploaded in a resume's place."""

import re
from functools import cache

from stepwell.documents.document import Document
from stepwell.documents.resume.addresses import EMAIL
from stepwell.documents.resume.model import Resume
from stepwell.documents.resume.sections import Passage
from stepwell.documents.resume.vocabulary import DEGREE
from stepwell.errors import BadInput
from stepwell.text._lexicon import any_of, lists

_THE_READER = re.compile(r"\b(?:you|your)\b", re.IGNORECASE)
_THE_EMPLOYER = re.compile(r"\b(?:we|our)\b", re.IGNORECASE)
# Not "Qualifications" or "Responsibilities", which resumes have too.
_POSTING_HEADING = re.compile(
    r"^\W*(?:(?:job )?requirements|about (?:us|the (?:role|job|internship|team|company))"
    r"|who (?:you are|can apply|we are)|nice to have|benefits|perks|how to apply)\W*$",
    re.IGNORECASE,
)
# A subject with its marks or its grade: "CS301 | Data Structures | 24 | 51 | P".
_SUBJECT_ROW = re.compile(
    r"(?!(?i:sem)).*[A-Za-z]{2}[ |]+(?:(?:\d{1,3}|[A-FOPS][12]?)\b[ |+]*+)++(?i:pass|fail)?"
)
_MARKING = re.compile(r"(?i)\b(?:subjects?|grades?|marks|credits?|[cs]gpa|result)\b")


@cache
def _papers() -> dict[str, list[re.Pattern[str]]]:
    return {
        paper: [any_of([phrase]) for phrase in phrases]
        for paper, phrases in lists("other_documents").items()
    }


def refuse_other_papers(document: Document, passages: list[Passage]) -> None:
    """Errs towards letting it through: each sign of a resume takes two phrases to outweigh."""
    topics = {passage.topic for passage in passages} & {"work", "projects", "skills", "summary"}
    if len(topics) > 2:
        return
    text = document.text[:20_000]
    signs = {paper: sum(bool(x.search(text)) for x in xs) for paper, xs in _papers().items()}
    rows = [x.text for x in document.lines if len(x.text) < 120 and not DEGREE.search(x.text)]
    is_marked = sum(bool(_SUBJECT_ROW.fullmatch(row)) for row in rows) >= 3 and _MARKING.search(
        text
    )
    signs["a marks sheet"] += 3 if is_marked else -1
    paper = max(signs, key=signs.__getitem__)
    has_education = any(passage.topic == "education" for passage in passages)
    is_reachable = bool(EMAIL.search(text))
    doubt = 2 * (len(topics) + has_education) + is_reachable * (1 + 2 * has_education)
    if signs[paper] >= 2 + doubt:
        raise BadInput(
            f"This reads like {paper}, and is not a resume. Choose the file that lists your "
            "education, skills and projects."
        )


def reads_like_a_posting(document: Document, resume: Resume) -> bool:
    """Errs towards no: a posting let through can be replaced, but a refused resume is stuck."""
    history = [*resume.education, *resume.work, *resume.projects]
    if document.json_resume or any(entry.is_dated for entry in history):
        return False
    you, we = (len(words.findall(document.text)) for words in (_THE_READER, _THE_EMPLOYER))
    if you >= 3 and you + we >= 5:
        return True
    has_contact = resume.basics.email or resume.basics.phone
    return not has_contact and any(_POSTING_HEADING.match(line.text) for line in document.lines)
