"""Scores the reader on a folder of labelled resumes: python benchmarks/real_resumes.py FOLDER

Beside each resume is a .json of the same stem with its `name` and the lists `roles`, `schools` and
`projects`. A resume is right when the name and all three counts are. The entries' own words are
scored apart: a label is found when an entry's fields hold most of its words.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from stepwell.documents.read import read_document
from stepwell.documents.resume.model import Resume
from stepwell.documents.resume.parse import parse_resume
from stepwell.errors import BadInput

LISTS = ("roles", "schools", "projects")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def entries(resume: Resume) -> dict[str, list[str]]:
    return {
        "roles": [f"{x.position} @ {x.name}" for x in resume.work],
        "schools": [f"{x.study_type} @ {x.institution}" for x in resume.education],
        "projects": [x.name for x in resume.projects],
    }


def is_found(label: str, read: list[str]) -> bool:
    wanted = set(words(label))
    return any(len(wanted & set(words(text))) >= 0.6 * len(wanted) for text in read)


def read(path: Path) -> tuple[Resume, str]:
    try:
        document = read_document(path.read_bytes())
        return parse_resume(document), document.text
    except BadInput as error:
        print(f"{path.name}: refused: {error}")
        return Resume(), ""


def main(folder: Path) -> None:
    files = sorted(path for path in folder.iterdir() if path.suffix != ".json")
    tally: Counter[str] = Counter()
    for path in files:
        label = json.loads(path.with_suffix(".json").read_bytes())
        resume, text = read(path)
        found = entries(resume)
        right = {"name": words(resume.basics.name) == words(label["name"])}
        right |= {key: len(found[key]) == len(label[key]) for key in LISTS}
        tally.update(key for key in right if right[key])
        tally["all four"] += all(right.values())
        for key in right:
            if not right[key]:
                print(f"{path.name}: {key} {found.get(key, resume.basics.name)}, not {label[key]}")
        for key in LISTS:
            tally[f"{key} labelled"] += len(label[key])
            tally[f"{key} found"] += sum(is_found(str(x), found[key]) for x in label[key])
        kept = set(words(json.dumps(resume.to_json(), ensure_ascii=False)))
        tally["words"] += len(written := set(words(text)))
        tally["words kept"] += len(written & kept)
    for key in ("name", *LISTS, "all four"):
        print(f"{key:9} right for {tally[key]} of {len(files)} ({tally[key] / len(files):.0%})")
    for key in LISTS:
        print(f"{key:9} named as labelled: {tally[f'{key} found']} of {tally[f'{key} labelled']}")
    print(f"distinct words kept: {tally['words kept'] / max(tally['words'], 1):.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
