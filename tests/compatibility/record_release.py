"""Records what a release offers, so that every later version is checked against it.

Run `python -m tests.compatibility.record_release REVISION` in a clone that has the revision, and
commit the new folder in `releases/`. Never edit a record to make a check pass.
"""

import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.compatibility import http_interface, python_interface

RELEASES = Path(__file__).with_name("releases")
PRINT_OPENAPI = """
import json, sys
sys.path.insert(0, sys.argv[1])
from stepwell.server.app import create_api
print(json.dumps(create_api().openapi()))
"""


def recorded_releases():
    return sorted(folder.name for folder in RELEASES.iterdir() if folder.is_dir())


def record(revision):
    with tempfile.TemporaryDirectory() as tree:
        archive = Path(tree, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, revision, "src"], check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(tree)
        source = Path(tree, "src")
        openapi = subprocess.check_output([sys.executable, "-c", PRINT_OPENAPI, source], cwd=tree)
        records = {
            "python.txt": python_interface.describe(source / "stepwell"),
            "openapi.json": http_interface.describe(json.loads(openapi)),
        }
    (RELEASES / revision).mkdir()
    for name, text in records.items():
        (RELEASES / revision / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    record(*sys.argv[1:])
