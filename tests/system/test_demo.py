import sys
from contextlib import closing
from pathlib import Path

import httpx

from stepwell.settings import Settings
from tests.support.servers import ok
from tests.support.terminal import Terminal


def test_the_demo_opens_a_sample_student_and_an_office_and_leaves_nothing_behind(
    tmp_path, monkeypatch
):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    command = [sys.executable, "-m", "stepwell", "demo", "--port", "0", "--no-browser"]
    with closing(Terminal(*command)) as demo:
        url = demo.wait_for(r"http\S+/demo")
        with httpx.Client(base_url=url.removesuffix("/demo")) as browser:
            browser.get("/demo")
            browser.post("/api/logout").raise_for_status()
            browser.get("/demo")
            assert ok(browser.get("/api/check-user"))["verified_skills"] == ["Docker"]
            assert ok(browser.get("/api/insights"))["weak_areas"][0]["pattern"] == "rushing"
            assert ok(browser.get("/api/college"))["invitations"]
            browser.get("/demo/office")
            [cohort] = ok(browser.get("/api/cohorts"))
            page = ok(browser.get(f"/api/cohorts/{cohort['id']}"))
            assert page["name"].startswith("Made-up") and page["gaps"] and len(page["weeks"]) > 2
            report = ok(browser.get(f"/api/cohorts/{cohort['id']}/report"))
            assert report["branches"][-1]["placed"]["count"] > 0
        demo.process.terminate()
        demo.wait()
    assert list(scratch.iterdir()) == []
    assert not Path(Settings().home).exists()
