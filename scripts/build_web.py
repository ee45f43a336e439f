"""Builds the web app into the package. Deno comes as a wheel, so Node is not needed."""

import os
import shutil
import subprocess

from deno import find_deno_bin
from freshness import ROOT, build_if_stale

WEB = ROOT / "web"


def deno_program() -> str:
    try:
        return find_deno_bin()
    except FileNotFoundError:
        # pip's build environment is not a real one: it only puts its programs first on PATH.
        if program := shutil.which("deno"):
            return program
        raise


def deno(*args: str) -> None:
    environment = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    subprocess.run([deno_program(), *args], cwd=WEB, env=environment, check=True)


def install_packages() -> None:
    deno("install", "--quiet", "--frozen")


def run_tool(package: str, *args: str) -> None:
    deno("run", "--allow-all", "--quiet", f"npm:{package}", *args)


def build() -> None:
    def bundle() -> None:
        install_packages()
        run_tool("vite", "build", "--logLevel", "warn")

    generated = {WEB / "openapi.json", WEB / "src/api/schema.d.ts"}
    sources = {*WEB.glob("*"), *WEB.glob("src/**/*")} - generated
    build_if_stale(ROOT / "src/stepwell/server/static", sources, bundle)


if __name__ == "__main__":
    build()
