import io
import zipfile

import pytest

from stepwell import limits
from stepwell.documents.read import read_document
from stepwell.errors import BadInput, TooLarge, UnsupportedFile
from tests.support.resumes import text_as_pdf, typeset


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def locked_pdf():
    key = "ab" * 32
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>/Root".encode()
    body, _, trailer = text_as_pdf().rpartition(b"/Root")
    return body + lock + trailer


OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
CASES = {
    "empty": (lambda: b"", BadInput, "empty"),
    "blank": (lambda: b" \r\n\t", BadInput, "no text"),
    "blank PDF": (lambda: typeset("#page[]"), BadInput, "no text"),
    "cut-off PDF": (lambda: text_as_pdf()[:900], BadInput, "damaged"),
    "locked PDF": (locked_pdf, BadInput, "password"),
    "long PDF": (lambda: typeset("#for i in range(21) [#page[x]]"), TooLarge, "21 pages"),
    "large": (lambda: b"a" * (limits.FILE_BYTES + 1), TooLarge, "10 MB"),
    "long text": (lambda: b"word " * 50_000, TooLarge, "characters"),
    "zip bomb": (
        lambda: zipped("word/document.xml", bytes(limits.UNZIPPED_BYTES + 1)),
        TooLarge,
        "unpacks",
    ),
    "cut-off DOCX": (lambda: zipped("word/document.xml", "<a/>")[:40], BadInput, "damaged"),
    "broken DOCX": (lambda: zipped("word/document.xml", "<a>"), BadInput, "damaged"),
    "locked DOCX": (lambda: OFFICE + "EncryptedPackage".encode("utf-16-le"), BadInput, "password"),
    "doc": (lambda: OFFICE + bytes(500), UnsupportedFile, r"\.doc"),
    "xlsx": (lambda: zipped("xl/workbook.xml", "<a/>"), UnsupportedFile, "spreadsheet"),
    "rtf": (lambda: rb"{\rtf1 Hello}", UnsupportedFile, "RTF"),
    "program": (lambda: bytes(range(256)) * 9, UnsupportedFile, "not a document"),
    "malformed JSON": (lambda: b'{"basics": {\n"name": }', BadInput, "line 2"),
    "other JSON": (lambda: b'{"colour": "red"}', BadInput, "not a JSON Resume"),
    "wrong type": (lambda: b'{"basics": {"name": 5}}', BadInput, r"basics\.name must be text"),
    "wrong date": (
        lambda: b'{"work": [{}, {"startDate": "May"}]}',
        BadInput,
        r"work\[1\]\.startDate must be a date",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(case):
    make, kind, cause = CASES[case]
    with pytest.raises(kind, match=cause):
        read_document(make())
