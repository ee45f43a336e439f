"""A resume in each format. The libraries are slow to load, so each waits until it is wanted."""

import json
import re
from typing import Literal

from stepwell.documents.export._fitting import fitted
from stepwell.documents.export.look import ResumeLook
from stepwell.documents.export.outline import plain
from stepwell.documents.resume.model import Resume

FileKind = Literal["pdf", "docx", "json"]
MEDIA_TYPES: dict[FileKind, str] = {
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "json": "application/json",
}


def resume_file(resume: Resume, look: ResumeLook, kind: FileKind) -> bytes:
    if kind == "json":
        return f"{json.dumps(resume.to_json(), ensure_ascii=False, indent=2)}\n".encode()
    if look.one_page:
        resume, _ = fitted(resume, look)
    if kind == "docx":
        from stepwell.documents.export.word import word_file

        return word_file(resume, look)
    from stepwell.documents.export.pdf import typesetter

    return typesetter().pdf(resume, look)


def page_pictures(resume: Resume, look: ResumeLook) -> list[bytes]:
    from stepwell.documents.export.pdf import typesetter

    return typesetter().pictures(resume, look)


def file_name(resume: Resume, kind: FileKind) -> str:
    words = re.findall(r'[^\s./\\:*?"<>|]+', plain(resume.basics.name)[:80])
    return f"{'-'.join([*words, 'resume'])}.{kind}"
