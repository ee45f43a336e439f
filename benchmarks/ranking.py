"""How long it takes to rank every posting for one student, and how that grows.

    python -m benchmarks.ranking FOLDER

FOLDER holds all.jsonl.gz: one Ashby job a line, with its board's token under "board". Every job
is ranked, internship or not. Requirements are extracted first, as they are when a job is stored.
"""

import gzip
import json
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.ticks import median_seconds, tick_seconds
from stepwell.career.jobs.listing import Listing, id_from
from stepwell.career.jobs.ranking.duplicates import merge_duplicates
from stepwell.career.jobs.ranking.entry import Entry
from stepwell.career.jobs.ranking.order import rank
from stepwell.career.jobs.ranking.seeker import Seeker
from stepwell.career.jobs.reading import Reading, read_listing
from stepwell.career.jobs.sources.ashby import listing_of
from stepwell.career.reading._sample import SAMPLE_RESUME
from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from stepwell.skills.evidence import best_evidence, resume_evidence

MOST_TICKS = 10
MOST_GROWTH = 12
NOW = datetime.now(UTC)


def read_postings(folder: Path) -> list[tuple[Listing, Reading]]:
    with gzip.open(folder / "all.jsonl.gz", "rt", encoding="utf-8") as lines:
        jobs = map(json.loads, lines)
        listings = [listing_of(job["board"], id_from(job["id"]), job) for job in jobs]
    start = time.process_time()
    read = [(listing, read_listing(listing)) for listing in listings]
    each = (time.process_time() - start) / len(read)
    print(f"Extracted {len(read):,} postings once, at {each * 1000:.1f} ms of CPU each.")
    return read


def entries_of(postings: list[tuple[Listing, Reading]], copies: int) -> list[Entry]:
    """Each copy is at companies of its own, so that none is merged away."""
    entries = []
    for copy in range(copies):
        for listing, reading in postings:
            key, company = id_from(listing.id, str(copy)), f"{listing.company} {copy}"
            changes = {"id": key, "company": company, "url": f"https://jobs.example/{key}"}
            entries.append(
                Entry(listing.model_copy(update=changes), reading, seen_at=NOW, board_id=company)
            )
    return entries


def ranking_seconds(entries: list[Entry]) -> float:
    """From a student's evidence to their top 30 and what to learn next. Nothing is kept warm."""
    sample = SAMPLE_RESUME.read_bytes()
    resume = parse_resume(read_document(sample)).to_json()
    evidence = resume_evidence(resume)

    def work() -> None:
        seeker = Seeker(best_evidence(evidence, NOW), resume, NOW)
        ranking = rank(merge_duplicates(entries).entries, seeker)
        assert len(ranking.here.top(30)) == 30
        assert ranking.demand.unlocks(6)

    return median_seconds(work, runs=9)


def report(postings: list[tuple[Listing, Reading]]) -> bool:
    once = ranking_seconds(entries_of(postings, 1))
    tick = tick_seconds()
    tenfold = ranking_seconds(entries_of(postings, 10))
    print(f"One tick: {tick * 1000:.1f} ms")
    print(f"{len(postings):,}: {once * 1000:.0f} ms, {once / tick:.1f} ticks (most: {MOST_TICKS})")
    print(f"Ten times as many: {tenfold / once:.1f} times as long (most: {MOST_GROWTH})")
    return once / tick <= MOST_TICKS and tenfold / once <= MOST_GROWTH


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(not report(read_postings(Path(sys.argv[1]))))
