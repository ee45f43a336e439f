"""A resume's pages as a browser can show them."""

import base64

from pydantic import BaseModel, Field

from stepwell.documents.export._fitting import fitted
from stepwell.documents.export.files import page_pictures
from stepwell.documents.export.look import ResumeLook
from stepwell.documents.resume.model import Resume


class ResumePreview(BaseModel):
    pages: list[str] = Field(description="A PNG of each page, as a data: address.")
    fitting: list[str] = Field([], description="What was shrunk or cut to fit it on one page.")


def preview_of(resume: Resume, look: ResumeLook) -> ResumePreview:
    resume, fitting = fitted(resume, look) if look.one_page else (resume, None)
    encoded = (base64.b64encode(picture).decode() for picture in page_pictures(resume, look))
    return ResumePreview(
        pages=[f"data:image/png;base64,{page}" for page in encoded],
        fitting=fitting.in_words() if fitting else [],
    )
