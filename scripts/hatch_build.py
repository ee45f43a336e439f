"""The build hook: the web app, the resume font, the compilers and the sandbox go into the wheel."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildAssets(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for script in ("build_web.py", "build_fonts.py", "build_toolchains.py", "build_sandbox.py"):
            subprocess.run([sys.executable, Path(self.root, "scripts", script)], check=True)
