"""Copies each language's compiler or runtime into the package, as its toolchain.toml lists it."""

import shutil
import tomllib

from build_web import WEB, install_packages
from freshness import ROOT, build_if_stale

JUDGE = ROOT / "src/stepwell/judge"
TOOLCHAINS = JUDGE / "toolchains"


def build() -> None:
    lists = list(JUDGE.glob("languages/*/toolchain.toml"))

    def copy() -> None:
        install_packages()
        for listing in lists:
            wanted = tomllib.loads(listing.read_text(encoding="utf-8"))
            folder = TOOLCHAINS / listing.parent.name
            folder.mkdir(exist_ok=True)
            for name in wanted["files"]:
                shutil.copy(WEB / "node_modules" / wanted["package"] / name, folder)

    sources = [*lists, WEB / "deno.lock", ROOT / "scripts/build_toolchains.py"]
    build_if_stale(TOOLCHAINS, sources, copy)


if __name__ == "__main__":
    build()
