"""Builds the sandbox image: CPython and the judge's guest program, as one WebAssembly component."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from freshness import ROOT, build_if_stale

GUEST = ROOT / "src/stepwell/judge/guest"
IMAGE = ROOT / "src/stepwell/judge/image"

# Through the module, because a build environment need not have its scripts on PATH.
COMPONENTIZE = "import sys, componentize_py; sys.exit(componentize_py.script())"


def build() -> None:
    sources = [*GUEST.glob("*.py"), *GUEST.glob("*.wit"), Path(__file__).resolve()]
    build_if_stale(IMAGE, sources, _componentize)


def _componentize() -> None:
    print("Building the sandbox image...", file=sys.stderr, flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(GUEST, folder / "guest", ignore=shutil.ignore_patterns("__pycache__"))
        (folder / "entry.py").write_text("from guest.app import WitWorld\n")
        arguments = "-q -d guest/world.wit -w sandbox componentize --stub-wasi entry -o guest.wasm"
        subprocess.run(
            [sys.executable, "-c", COMPONENTIZE, *arguments.split()],
            cwd=folder,
            # With VIRTUAL_ENV set, that environment's packages would be offered to the guest.
            env={name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"},
            check=True,
        )
        image = (folder / "guest.wasm").read_bytes()
    (IMAGE / "guest.wasm").write_bytes(image)
    (IMAGE / "guest.sha256").write_text(hashlib.sha256(image).hexdigest())


if __name__ == "__main__":
    build()
