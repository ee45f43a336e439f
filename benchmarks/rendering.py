"""How fast a resume is typeset, and whether it reads back the same.

    python -m benchmarks.rendering [FOLDER]

With a folder of PDF resumes, each is read, rendered in every template and read again, and
Poppler's pdftotext is asked for the same facts.
"""

import itertools
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import get_args

from benchmarks.ticks import median_seconds, tick_seconds
from stepwell.career.reading._sample import SAMPLE_RESUME
from stepwell.documents.export.look import ResumeLook, Template
from stepwell.documents.export.pdf import page_count, typesetter
from stepwell.documents.export.readback import key_facts
from stepwell.documents.read import read_document
from stepwell.documents.resume.model import Resume
from stepwell.documents.resume.parse import parse_resume

LOOKS = [ResumeLook(template=name) for name in get_args(Template)]
EDITIONS = itertools.count()


def read(data: bytes) -> Resume:
    return parse_resume(read_document(data))


def render_afresh(resume: Resume, look: ResumeLook) -> bytes:
    """Typst remembers what it has laid out, so every bullet is made new."""
    resume = resume.model_copy(deep=True)
    for entry in (*resume.work, *resume.projects):
        entry.highlights = [f"{text} {next(EDITIONS)}" for text in entry.highlights]
    return typesetter().pdf(resume, look)


def time_renders(label: str, resume: Resume, tick: float) -> None:
    for look in LOOKS:
        pages = page_count(render_afresh(resume, look))
        began = time.process_time()
        seconds = median_seconds(lambda look=look: render_afresh(resume, look))
        cpu = (time.process_time() - began) / 22
        print(
            f"{label}, {look.template}, {pages} page(s): {seconds * 1000:.0f} ms"
            f" ({cpu * 1000:.0f} ms of CPU), {seconds / tick:.1f} ticks (target: 10)"
        )


def unseen_by_poppler(resume: Resume, pdf: bytes) -> list[str]:
    done = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
    text = re.sub(r"\s+", " ", done.stdout.decode())
    wanted = [fact for kind, fact in key_facts(resume) if kind != "role"]
    wanted += [part for role in resume.work for part in (role.position, role.name)]
    return [fact for fact in wanted if fact not in text]


def round_trips(resumes: dict[str, Resume]) -> None:
    same = found = 0
    pages = []
    for (name, resume), look in itertools.product(resumes.items(), LOOKS):
        pdf = typesetter().pdf(resume, look)
        pages.append(page_count(pdf))
        before, after = Counter(key_facts(resume)), Counter(key_facts(read(pdf)))
        unseen = unseen_by_poppler(resume, pdf)
        same += before == after
        found += not unseen
        if before != after or unseen:
            print(f"{name}, {look.template}:")
            print(f"  lost {list(before - after)}\n  gained {list(after - before)}")
            print(f"  not found by pdftotext {unseen}")
    print(f"Read back the same: {same} of {len(pages)}. Found by pdftotext: {found}.")
    print(f"On one page: {pages.count(1)}. Median length: {statistics.median(pages):g}.")


def main() -> None:
    resumes = {}
    if len(sys.argv) > 1:
        resumes = {f.name: read(f.read_bytes()) for f in sorted(Path(sys.argv[1]).glob("*.pdf"))}
        round_trips(resumes)
    tick = tick_seconds()
    print(f"One tick: {tick * 1000:.1f} ms")
    time_renders("Sample", read(SAMPLE_RESUME.read_bytes()), tick)
    if resumes:
        time_renders("Longest", max(resumes.values(), key=lambda r: len(str(r.to_json()))), tick)


if __name__ == "__main__":
    main()
