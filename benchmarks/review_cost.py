"""What a review costs beside the reading: python -m benchmarks.review_cost RESUME...

Each is timed as the whole command, on one file and on all of them, and then in a warm worker.
"""

import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.ticks import median_seconds
from stepwell.documents.reader import DocumentReader


def command(name: str, files: list[str]) -> float:
    words = [sys.executable, "-m", "stepwell", "resume", name, "--json", *files]
    return median_seconds(lambda: subprocess.run(words, capture_output=True, check=True), runs=5)


def report(what: str, reading: float, review: float) -> None:
    times = f"{reading * 1000:.0f} ms to read, {review * 1000:.0f} ms to read and review"
    print(f"{what}: {times}, {review / reading:.2f} times as long")


def main(files: list[str]) -> None:
    for some in (files[:1], files):
        report(f"The command, on {len(some)}", command("read", some), command("review", some))
    data, today = [Path(file).read_bytes() for file in files], datetime.now(UTC).date()
    with closing(DocumentReader(workers=1)) as reader:
        reading = median_seconds(lambda: [reader.read_resume(each) for each in data], runs=5)
        review = median_seconds(lambda: [reader.review(each, today) for each in data], runs=5)
    report("A warm worker, for each", reading / len(data), review / len(data))


if __name__ == "__main__":
    main(sys.argv[1:])
