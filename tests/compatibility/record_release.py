"""Records what a release offers, so that every later version is checked against it.

Run `python -m tests.compatibility.record_release REVISION` in a clone that has the revision, and
commit the new folder in `releases/`. Never edit a record to make a check pass.
"""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.compatibility.python_interface import describe

RELEASES = Path(__file__).with_name("releases")


def recorded_releases():
    return sorted(folder.name for folder in RELEASES.iterdir() if folder.is_dir())


def record(revision):
    with tempfile.TemporaryDirectory() as tree:
        archive = Path(tree, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, revision, "src"], check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(tree)
        python = describe(Path(tree, "src", "stepwell"))
    folder = RELEASES / revision
    folder.mkdir()
    (folder / "python.txt").write_text(python, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    record(*sys.argv[1:])
