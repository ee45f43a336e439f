"""Generates the API's types, then runs Biome and tsc. Arguments go to Biome, such as --write."""

import json
import subprocess
import sys

from build_web import WEB, install_packages, run_tool

from stepwell.server.app import create_api

if __name__ == "__main__":
    (WEB / "openapi.json").write_text(json.dumps(create_api().openapi()), encoding="utf-8")
    try:
        install_packages()
        run_tool("openapi-typescript", "openapi.json", "--output", "src/api/schema.d.ts")
        run_tool("typescript/tsc")
        run_tool("@biomejs/biome", "check", "--error-on-warnings", *sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
