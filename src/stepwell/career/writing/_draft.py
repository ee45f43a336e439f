"""A resume in the making, and the file that is made of it."""

import json
from typing import Any

from pydantic import Field

from stepwell import limits
from stepwell._saves import Versioned
from stepwell.documents.document import Document
from stepwell.documents.export.files import resume_file
from stepwell.documents.export.look import ResumeLook
from stepwell.documents.json_resume import storable
from stepwell.documents.read import read_document
from stepwell.documents.resume.model import Resume
from stepwell.errors import BadInput, TooLarge
from stepwell.text._blanks import is_blank

_HIDDEN = "hidden"


class WrittenDraft(Versioned):
    resume: dict[str, Any] = Field({}, description="A JSON Resume. An entry may be `hidden`.")
    look: ResumeLook = ResumeLook(one_page=True)

    def checked(self) -> "WrittenDraft":
        if len(json.dumps(self.resume)) > limits.DOCUMENT_CHARS:
            raise TooLarge(f"Your resume would pass {limits.DOCUMENT_CHARS:,} characters.")
        return WrittenDraft(
            resume=Resume.from_json(storable(self.resume)).to_json(), look=self.look
        )

    def shown(self) -> Resume:
        return Resume.from_json(_without_hidden(self.resume))


def _without_hidden(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_hidden(item) for key, item in value.items() if key != _HIDDEN}
    if isinstance(value, list):
        shown = (item for item in value if not (isinstance(item, dict) and item.get(_HIDDEN)))
        return list(map(_without_hidden, shown))
    return value


def finished_file(draft: WrittenDraft) -> tuple[bytes, Document, Resume]:
    """The PDF, its text, and its fields, which are known, and keep what fitting cut."""
    resume = draft.shown()
    basics = resume.basics
    wanted = {
        "your name": not is_blank(basics.name),
        "an e-mail address or a phone number": basics.email or basics.phone,
        "your college or school": resume.education,
    }
    if missing := next((what for what, given in wanted.items() if not given), None):
        raise BadInput(f"Add {missing} first.")
    data = resume_file(resume, draft.look, "pdf")
    return data, Document.model_validate(read_document(data).model_dump()), resume
