"""Where the prepared toolchain is kept. A folder is named for all that went into it."""

import hashlib
import platform
import sys
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from stepwell.judge._language import TOOLCHAINS
from stepwell.judge.sandbox.address_space import address_space_is_limited

HERE = Path(__file__).parent
COMPILER = TOOLCHAINS / "clang" / "llvm.core.wasm"
RESOURCES = TOOLCHAINS / "clang" / "llvm-resources.tar"

_SAMPLE_BYTES = 256 * 1024


class Layout:
    """Machine code and libraries are apart, as a new release seldom changes the costly first."""

    def __init__(self, cache: Path) -> None:
        self.root = cache / "clang"
        self.scratch = self.root / "scratch"

    @cached_property
    def compilers(self) -> Path:
        host = (version("wasmtime"), sys.platform, platform.machine(), address_space_is_limited())
        return self.root / f"compiler-{_digest(repr(host).encode(), _sample(COMPILER))}"

    @cached_property
    def library(self) -> Path:
        own = [path for name in ("include", "runtime") for path in (HERE / name).rglob("*")]
        sources = [*filter(Path.is_file, sorted(own)), HERE / "_commands.py", HERE / "_sysroot.py"]
        key = _digest(_sample(COMPILER), _sample(RESOURCES), *map(Path.read_bytes, sources))
        return self.root / f"library-{key}"

    @property
    def quickly_made(self) -> Path:
        return self.compilers / "baseline.cwasm"

    @property
    def optimised(self) -> Path:
        return self.compilers / "optimised.cwasm"

    @property
    def best_compiler(self) -> Path:
        return self.optimised if self.optimised.exists() else self.quickly_made


def _sample(path: Path) -> bytes:
    """Enough to tell two releases apart, without reading 100 MB at every start."""
    with path.open("rb") as file:
        return str(path.stat().st_size).encode() + file.read(_SAMPLE_BYTES)


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]
