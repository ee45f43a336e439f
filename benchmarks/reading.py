"""Reading a resume against pdfplumber's plain extraction, and how the time grows with the text.

python -m benchmarks.reading [RESUME.pdf ...]
"""

import io
import sys
from contextlib import closing
from pathlib import Path

import pdfplumber
import typst

from benchmarks.ticks import median_seconds
from stepwell.documents.read import read_document
from stepwell.documents.reader import DocumentReader
from stepwell.documents.resume.parse import parse_resume

ROLE = """
*Software Intern*, Company {n} #h(1fr) May 2024 – Jul 2024
- Built a refund service in Flask and PostgreSQL that settles {n},000 requests a day for merchants
  in four states, with Redis as its queue
- Cut the nightly report from 50 minutes to 6 by adding indexes
- Wrote the runbook that the support team now uses
"""


def resume_source(roles: int) -> str:
    experience = "".join(ROLE.format(n=n) for n in range(roles))
    return f"= Meera Nair\n== Experience\n{experience}\n== Skills\nPython, SQL, Git"


def extract(pdf: bytes) -> None:
    with pdfplumber.open(io.BytesIO(pdf)) as file:
        for page in file.pages:
            page.extract_text()


def compare(reader: DocumentReader, name: str, pdf: bytes) -> None:
    ours = median_seconds(lambda: reader.read_resume(pdf), runs=9)
    theirs = median_seconds(lambda: extract(pdf), runs=9)
    print(
        f"{name} ({reader.read(pdf).pages} pages): {ours * 1000:.0f} ms to fields in a worker; "
        f"pdfplumber {theirs * 1000:.0f} ms to text"
    )


def growth(name: str, short: bytes, long: bytes) -> None:
    def seconds(data: bytes) -> float:
        return median_seconds(lambda: parse_resume(read_document(data)), runs=9)

    print(f"{name}: ten times the text takes {seconds(long) / seconds(short):.1f} times as long")


def main() -> None:
    sources = [resume_source(roles).encode() for roles in (14, 140)]
    pdfs = [typst.compile(source) for source in sources]
    with closing(DocumentReader()) as reader:
        compare(reader, "generated", pdfs[0])
        for path in map(Path, sys.argv[1:]):
            compare(reader, path.name, path.read_bytes())
    growth("PDF", *pdfs)
    growth("text", *(read_document(pdf).text.encode() for pdf in pdfs))


if __name__ == "__main__":
    main()
