"""Scores the review on resumes with planted faults: python -m benchmarks.reviewing FOLDER

The folder's labels.json lists each `file`, its `posting` or null, and its `faults`, each a `fault`
and a `quote`. A fault is found when a finding of its own sort marks its words. A resume with no
faults is a good one. With --misses, what was missed and what was raised on good ones is listed.
"""

import json
import sys
from collections import Counter
from datetime import date
from pathlib import Path

from stepwell.documents.read import read_document
from stepwell.documents.resume.parse import parse_resume
from stepwell.documents.review._finding import Finding
from stepwell.documents.review._review import review_file
from stepwell.text._words import key_of
from tests.support.cases import file_from

WRITTEN_ON = date(2027, 1, 2)
# A label's name, and the finding's kind or fault that answers to it.
SORTS = {
    "repeat": {"repeat", "same_verb"},
    "mixed_dates": {"mixed"},
    "bad_dates": {"impossible"},
    "contact": {
        "missing e-mail address",
        "missing readable e-mail address",
        "missing phone number",
    },
    "template_link": {"placeholder"},
}
# One finding covers the whole block, whichever of its lines the label quotes.
BLOCKS = {
    "personal_details", "declaration", "objective", "hobbies", "school", "self_rating", "length",
    "order", "mixed_dates", "contact",
}  # fmt: skip


def findings_in(path: Path, posting: Path | None = None) -> list[Finding]:
    data = file_from(path)
    document, text = read_document(data), posting and posting.read_text(encoding="utf-8")
    return review_file(data, document, parse_resume(document), WRITTEN_ON, text)


def answers(finding: Finding, fault: str, quote: str | None) -> bool:
    if SORTS.get(fault, {fault}).isdisjoint([finding.kind, *finding.faults]):
        return False
    if fault in BLOCKS or not quote or not finding.marks:
        return True
    planted, marked = f" {key_of(quote)} ", [f" {key_of(mark.text)} " for mark in finding.marks]
    if "same_verb" in finding.faults and planted.split()[0] == marked[0].split()[0]:
        return True
    return any(mark in planted or planted in mark for mark in marked)


def score(folder: Path) -> tuple[list[tuple[str, dict[str, str], bool]], dict[str, list[Finding]]]:
    """Each planted fault, its file and whether it was found; and each good resume's findings."""
    faults, good = [], {}
    for label in json.loads((folder / "labels.json").read_bytes()):
        file, posting = label["file"], folder / label["posting"] if label["posting"] else None
        findings = findings_in(folder / file, posting)
        if not label["faults"]:
            good[file] = findings
        for each in label["faults"]:
            is_found = any(answers(one, each["fault"], each["quote"]) for one in findings)
            faults.append((file, each, is_found))
    return faults, good


def main(folder: Path, list_misses: bool) -> None:
    faults, good = score(folder)
    planted = Counter(each["fault"] for _, each, _ in faults)
    found = Counter(each["fault"] for _, each, is_found in faults if is_found)
    if list_misses:
        for file, each in ((file, each) for file, each, is_found in faults if not is_found):
            print(f"{file} missed {each['fault']}: {each['quote']}")
        for file, one in ((file, one) for file, findings in good.items() for one in findings):
            print(f"{file} raised {one.weight} {one.kind}: {one.quote or one.title}")
    print(", ".join(f"{fault} {found[fault]}/{count}" for fault, count in sorted(planted.items())))
    print(f"Found {found.total()} of {planted.total()}: {found.total() / planted.total():.1%}")
    counts = [(sum(x.weight != "low" for x in each), len(each)) for each in good.values()]
    print(f"On each good resume, (findings of weight, all findings): {counts}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--misses" in sys.argv)
