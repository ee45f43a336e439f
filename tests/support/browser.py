"""Real Chromium."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.needs import missing
from tests.support.servers import PASSWORD

expect.set_options(timeout=60_000)

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def open_page(*flags, **context_options):
    """A page that fails the test if its script throws or breaks the content security policy."""
    with sync_playwright() as playwright:
        candidates = [os.environ.get("STEPWELL_TEST_CHROMIUM"), *map(shutil.which, _NAMES)]
        candidates.append(playwright.chromium.executable_path)
        program = next((path for path in candidates if path and Path(path).exists()), None)
        browser = playwright.chromium.launch(
            executable_path=program or missing("Chromium"), args=[*_OFFLINE, *flags]
        )
        options = {"viewport": {"width": 1280, "height": 860}} | context_options
        page = browser.new_context(**options).new_page()
        page.set_default_timeout(60_000)
        faults = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        yield page
        browser.close()
        assert faults == []


def sign_up(page, site, username="asha"):
    page.goto(site.url)
    page.get_by_role("button", name="I'm new here").click()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    expect(page.get_by_role("link", name="Skip to content")).to_be_attached()


def visit_as(page, client, path):
    """Open a page as the student that an HTTP client is signed in as."""
    url = str(client.base_url).rstrip("/")
    page.context.add_cookies(
        [{"name": name, "value": value, "url": url} for name, value in client.cookies.items()]
    )
    page.goto(url + path)
