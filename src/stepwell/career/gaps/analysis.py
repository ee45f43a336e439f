"""Reads a resume and a posting, and remembers both."""

from stepwell.accounts.rates import Rate
from stepwell.career.gaps.source_text import blaming, source_text
from stepwell.career.gaps.targets import TargetReport, add_target
from stepwell.career.reading.uploads import read_resume_file, remember_resume
from stepwell.content import CONTENT
from stepwell.documents.sizes import check_length
from stepwell.errors import BadInput
from stepwell.features.services import Services
from stepwell.skills.posting import read_posting

_ANALYSES = Rate("analyses", times=60, minutes=10)
_SAMPLES = CONTENT / "samples"


def analyse(
    services: Services,
    student_id: str,
    posting: bytes | str,
    resume: bytes | None,
    filename: str | None,
) -> TargetReport:
    """Both are read before anything is written, so that a bad one changes nothing."""
    services.rate_limit(_ANALYSES, student_id)
    with blaming("The posting"):
        is_file = isinstance(posting, bytes)
        text = source_text(services.documents, posting) if is_file else _pasted(posting)
    with blaming("The resume"):
        upload = None if resume is None else read_resume_file(services, resume, filename)
    asked = read_posting(text)
    with services.memories.write(student_id) as memory:
        if upload:
            remember_resume(memory, upload)
        elif memory.profile.resume is None:
            raise BadInput("Add your resume as well. Stepwell remembers it for the next posting.")
        return add_target(memory, text, asked)


def analyse_sample(services: Services, student_id: str) -> TargetReport:
    """The made-up resume stands in only while the student has none of their own."""
    with services.memories.read(student_id) as memory:
        has_resume = memory.profile.resume is not None
    resume = None if has_resume else (_SAMPLES / "resume.pdf").read_bytes()
    posting = (_SAMPLES / "posting.txt").read_text(encoding="utf-8")
    return analyse(services, student_id, posting, resume, "Sample resume.pdf")


def _pasted(text: str) -> str:
    check_length(len(text))
    if not any(character.isalnum() for character in text):
        raise BadInput("There is no text. Paste the posting, or choose its file.")
    if len(text.split()) == 1 and text.strip().lower().startswith(("http://", "https://")):
        raise BadInput("This is only a link. Paste the posting's text, or add the link under Jobs.")
    return text
