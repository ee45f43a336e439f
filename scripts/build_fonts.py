"""Copies the resume templates' sans-serif font, with its licence, from Adobe's npm package."""

import shutil

from build_web import WEB, install_packages
from freshness import ROOT, build_if_stale

FONTS = ROOT / "src/stepwell/documents/export/fonts"
FILES = ["LICENSE.md", *(f"OTF/SourceSans3-{face}.otf" for face in ("Regular", "Bold", "It"))]


def build() -> None:
    def copy() -> None:
        install_packages()
        for name in FILES:
            shutil.copy(WEB / "node_modules/source-sans" / name, FONTS)

    build_if_stale(FONTS, [WEB / "deno.lock", ROOT / "scripts/build_fonts.py"], copy)


if __name__ == "__main__":
    build()
