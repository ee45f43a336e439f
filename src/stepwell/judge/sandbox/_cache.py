"""A cache folder that holds machine code, and so must be nobody else's to write to."""

import os
import shutil
import sys
from pathlib import Path


def make_private_folder(folder: Path) -> None:
    """One that others could write to is emptied."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if sys.platform == "win32":
        return
    status = folder.stat()
    if status.st_uid != os.geteuid():
        raise PermissionError(0, "it belongs to another user")
    if status.st_mode & 0o022:
        shutil.rmtree(folder)
        folder.mkdir(mode=0o700, exist_ok=True)
