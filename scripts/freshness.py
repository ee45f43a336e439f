"""Lets a build step be skipped when its sources are as they were."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def build_if_stale(output: Path, sources: Iterable[Path], build: Callable[[], None]) -> None:
    """Run `build`, which fills the folder `output`, unless it was made from these same sources."""
    digest = hashlib.sha256()
    # By their parts, as Windows would order whole paths without regard to case.
    for path in sorted(filter(Path.is_file, sources), key=lambda path: path.parts):
        digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    stamp = output / ".built-from"
    if stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    output.mkdir(parents=True, exist_ok=True)
    build()
    stamp.write_text(digest.hexdigest())
