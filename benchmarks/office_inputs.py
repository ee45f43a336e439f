"""Scores the reading of an office's files: python -m benchmarks.office_inputs FOLDER [--show]

FOLDER has `sheets/`, with a JSON file of the right reading beside each, and `notices.json`.
docs/contributor/measurements.md gives their fields.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from stepwell.college.records._notice import read_notice
from stepwell.college.records._rules import Gate
from stepwell.college.sheets._roster import read_class_list
from stepwell.errors import StepwellError

FACTS = ("branch", "year", "cgpa", "class_x", "class_xii", "backlogs")
# Where, what was read, and what is right.
Reading = tuple[str, object, object]


def sheet_readings(path: Path) -> Iterator[Reading]:
    right = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    try:
        listed, preview = read_class_list(path.read_bytes(), {})
    except StepwellError as error:
        listed, doubts = [], [str(error)]
    else:
        doubts = [int(re.findall(r"\d+", doubt.where)[-1]) for doubt in preview.doubts]
    yield "doubtful rows", doubts, right["doubtful_lines"]
    found = {each.roll: each for each in listed}
    for student in right["students"]:
        read = found.pop(student["roll"].upper(), None)
        yield "name", read and read.name.casefold(), student["name"].casefold()
        for fact in FACTS:
            if (value := read and read.record.get(fact)) is not None or student[fact] is not None:
                # The labels name one branch, and Stepwell keeps a specialisation beside it.
                is_part = fact == "branch" and value and f"({student[fact]})" in value
                yield fact, student[fact] if is_part else value, student[fact]
    for roll in found:
        yield "no such student", roll, None


def notice_readings(notice: dict, branches: set[str]) -> Iterator[Reading]:
    read = read_notice(notice["text"], None, None, date(2027, 1, 1))
    rules, gate = read.rules, Gate(read.rules, None)
    taken = sorted(name for name in branches if not gate.against_branch(name))
    yield "branches", taken, sorted(notice["branches"] or branches)
    yield "years", [rules.earliest_year, rules.latest_year], notice["years"] or [None, None]
    for name, value in {
        "cgpa": rules.cgpa.points,
        "degree_percent": rules.cgpa.percent,
        "class_x": rules.class_x.percent,
        "class_xii": rules.class_xii.percent,
        "backlogs": rules.most_backlogs,
        "counts_cleared": rules.counts_cleared,
        "placed_barred": bool(rules.offers.most_offers),
        "pay_lpa": read.lakhs,
    }.items():
        yield name, value, notice[name]


def report(kind: str, files: dict[str, list[Reading]], show: bool) -> None:
    wrong = {name: [r for r in found if r[1] != r[2]] for name, found in files.items()}
    misses = Counter(what for each in wrong.values() for what, _, _ in each)
    values = sum(map(len, files.values()))
    whole = sum(not each for each in wrong.values())
    print(f"{kind}: {whole} of {len(files)} whole; {values - misses.total()} of {values} values")
    print(f"  missed: {dict(misses)}")
    for name, each in wrong.items() if show else ():
        for what, read, right in {miss[0]: miss for miss in each}.values():
            print(f"  {name}: {what} read as {read}, not {right}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="Name the misses.")
    options = parser.parse_args()
    sheets = sorted(p for p in (options.folder / "sheets").iterdir() if p.suffix != ".json")
    report("sheets", {path.name: list(sheet_readings(path)) for path in sheets}, options.show)
    notices = json.loads((options.folder / "notices.json").read_text(encoding="utf-8"))
    branches = {name for notice in notices for name in notice["branches"]}
    found = {str(n): list(notice_readings(each, branches)) for n, each in enumerate(notices)}
    report("notices", found, options.show)


if __name__ == "__main__":
    main()
