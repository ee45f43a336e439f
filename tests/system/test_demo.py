import re
import subprocess
import sys
from pathlib import Path

import httpx

from stepwell.settings import Settings
from tests.support.servers import ok


def test_the_demo_opens_a_sample_student_and_leaves_nothing_behind(tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    command = [sys.executable, "-m", "stepwell", "demo", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = next(found[0] for line in demo.stdout if (found := re.search(r"http\S+", line)))
            with httpx.Client(base_url=url.removesuffix("/demo")) as browser:
                browser.get("/demo")
                browser.post("/api/logout").raise_for_status()
                browser.get("/demo")
                assert ok(browser.get("/api/check-user"))["verified_skills"] == ["Docker"]
                assert ok(browser.get("/api/insights"))["weak_areas"][0]["pattern"] == "rushing"
        finally:
            demo.terminate()
    assert list(scratch.iterdir()) == []
    assert not Path(Settings().home).exists()
