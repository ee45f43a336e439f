"""A word that changes the truth survives from the upload to every export."""

import pytest

from stepwell.documents.read import read_document
from tests.support.evolving import address, aim, evolve, upload
from tests.support.resumes import TEXT, text_as_pdf

QUALIFIED = TEXT.replace("May 2025 – Jul 2025", "June 2025 (2 weeks)").replace(
    "CGPA: 8.7/10", "CGPA: 8.7/10\nIncoming Courses: Compilers, Computer Networks"
)


@pytest.mark.parametrize("make", [str.encode, text_as_pdf])
def test_incoming_courses_and_a_short_stay_are_printed_as_that(student, make):
    upload(student, make(QUALIFIED))
    version = evolve(student, aim(student))
    for kind in ("pdf", "docx"):
        text = read_document(student.get(f"{address(version)}/files/{kind}").content).text
        assert "Incoming Courses: Compilers, Computer Networks" in text
        assert "2025 (2 weeks)" in text
        assert "Coursework" not in text
