"""From a document's lines to a resume's fields."""

import json

from stepwell.documents.document import Document
from stepwell.documents.resume.model import Basics, Resume, Section


def parse_resume(document: Document) -> Resume:
    if document.json_resume:
        return Resume.from_json(json.loads(document.json_resume))
    name, *rest = (line.marked for line in document.lines)
    return Resume(basics=Basics(name=name), sections=[Section(title="Other", lines=rest)])
