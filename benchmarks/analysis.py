"""The speed of a gap analysis, in CPU time.

    python -m benchmarks.analysis [POSTINGS.jsonl[.gz]]

The optional file holds real postings, one object a line, with `title` and `descriptionPlain`.
Without it, the ranking figure uses copies of the sample posting.
"""

import gzip
import io
import json
import statistics
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import pdfplumber
import typst

from stepwell.career.gaps.sample import SAMPLE_POSTING
from stepwell.content import CONTENT
from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from stepwell.skills.evidence import best_evidence, resume_evidence
from stepwell.skills.fit import assess_resume, scores
from stepwell.skills.posting import read_posting

NOW = datetime.now(UTC)
POSTING = SAMPLE_POSTING.read_text(encoding="utf-8")
RESUME_SOURCE = (CONTENT / "samples" / "resume.typ").read_text(encoding="utf-8")
RANKED = 9_396
# Text with no line or sentence breaks is where a careless rule turns quadratic.
AWKWARD = {
    "one endless list": "Python, Go or SQL such as Docker (not Java), ",
    "one endless word": "python",
    "only headings": "Requirements:\n",
}


def cpu_ms(work, runs=15):
    work()
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def resume_pdf(copies):
    """The sample resume, with its experience and projects repeated."""
    start, end = RESUME_SOURCE.index("= Experience"), RESUME_SOURCE.index("= Skills")
    source = RESUME_SOURCE[:start] + RESUME_SOURCE[start:end] * copies + RESUME_SOURCE[end:]
    return typst.compile(source.encode(), ignore_system_fonts=True)


def analyse(pdf, posting):
    resume = parse_resume(read_document(pdf)).to_json()
    return assess_resume(read_posting(posting), resume, NOW)


def extract_with_pdfplumber(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [page.extract_text() for page in document.pages]


def against_pdfplumber():
    pdf = resume_pdf(4)
    assert read_document(pdf).pages == 2
    ours = cpu_ms(lambda: analyse(pdf, POSTING))
    theirs = cpu_ms(lambda: extract_with_pdfplumber(pdf))
    print(f"Whole analysis of a two-page PDF: {ours:.1f} ms; pdfplumber's text: {theirs:.1f} ms")
    return ours < theirs


def growth():
    short, long = resume_pdf(4), resume_pdf(40)
    pairs = {
        "resume and posting": (
            lambda: analyse(short, POSTING),
            lambda: analyse(long, POSTING * 10),
        )
    }
    for name, piece in AWKWARD.items():
        text = piece * (10_000 // len(piece))
        pairs[name] = (lambda t=text: read_posting(t), lambda t=text: read_posting(t * 10))
    ratios = []
    for name, (small, large) in pairs.items():
        once, tenfold = cpu_ms(small, 7), cpu_ms(large, 3)
        ratios.append(tenfold / once)
        print(f"Ten times the text, {name}: {once:.1f} to {tenfold:.1f} ms, x{ratios[-1]:.1f}")
    return max(ratios) <= 12


def ranking(path):
    if path:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            rows = [json.loads(line) for line in file]
    else:
        rows = [{"title": None, "descriptionPlain": POSTING}] * RANKED
    start = time.process_time()
    postings = [read_posting(row["descriptionPlain"] or "", title=row["title"]) for row in rows]
    each = 1000 * (time.process_time() - start) / len(rows)
    best = best_evidence(resume_evidence(parse_resume(read_document(resume_pdf(1))).to_json()), NOW)
    took = cpu_ms(lambda: [scores(posting.requirements, best, NOW) for posting in postings], 5)
    print(f"Reading a posting: {each:.1f} ms. Scoring {len(postings):,}: {took:.0f} ms")
    return took < 100


if __name__ == "__main__":
    real = Path(sys.argv[1]) if len(sys.argv) > 1 else None
    sys.exit(0 if all([against_pdfplumber(), growth(), ranking(real)]) else 1)
