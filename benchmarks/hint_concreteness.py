"""How often the second hint names an input, a line or a misconception, on real failing programs.

    python -m benchmarks.hint_concreteness FOLDER [SAMPLES]

FOLDER holds the Refactory programs: a problem folder NAME beside each NAME.jsonl. SAMPLES hints
are printed with their programs, to be read. Naming something is not being right about it, so the
misconception rules are also run on the correct programs, where each finding is a false alarm.
"""

import json
import random
import re
import sys
from collections import Counter
from pathlib import Path

from stepwell.judge.judge import Judge
from stepwell.judge.problem import load_problem
from stepwell.mentor.findings._examination import examine
from stepwell.mentor.findings.misconceptions._search import find_misconceptions
from stepwell.mentor.hints.ladder import write_hint
from stepwell.settings import load_settings


def main(folder: Path, samples: int) -> None:
    judge = Judge(load_settings().cache)
    counts: Counter[str] = Counter()
    written = []
    correct = alarms = 0
    try:
        for path in sorted(folder.glob("*.jsonl")):
            problem = load_problem(path.with_suffix(""))
            for program in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
                code = program["code"]
                if program["passes"]:
                    if not program["hidden_fault"]:
                        correct += 1
                        alarms += bool(find_misconceptions(code))
                    continue
                findings = examine(problem, code, judge.judge(problem, code))
                hint = write_hint(problem, findings, 2, None)
                found = findings.misconception
                named = {
                    "an input": bool(re.search(r"`\w+\(.*` should give", hint)),
                    "a line": bool(re.search(r"\bline \d", hint)),
                    "a misconception": bool(found and found.finding in hint),
                }
                counts.update({**named, "any of these": any(named.values())})
                written.append((code, hint))
    finally:
        judge.close()
    for code, hint in random.Random(0).sample(written, samples):
        lines = enumerate(code.rstrip().splitlines(), 1)
        print(*(f"{at:3} {line}" for at, line in lines if line.strip()), f"=> {hint}\n", sep="\n")
    for name, count in counts.items():
        print(f"names {name:16} {count / len(written):6.1%} of {len(written)} failing programs")
    print(f"a misconception is found in {alarms / correct:.1%} of {correct} correct programs")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) == 3 else 0)
