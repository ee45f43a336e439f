"""Real Chromium, or Firefox when STEPWELL_TEST_FIREFOX names its program."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.needs import missing
from tests.support.servers import PASSWORD

expect.set_options(timeout=60_000)

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_BROKE_POLICY = re.compile("Content.Security.Policy")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
}
# Over BiDi, Playwright fills a field by assigning its value, which React does not take for typing.
# This has Firefox's own editor insert the text, as it does for a paste.
_FIREFOX_TYPING = """Object.defineProperty(window, "__pw_bidiInsertText", {
    get: () => (text) => void document.execCommand("insertText", false, text),
    set: () => {},
})"""


def _chromium(playwright, flags):
    candidates = [os.environ.get("STEPWELL_TEST_CHROMIUM"), *map(shutil.which, _NAMES)]
    candidates.append(playwright.chromium.executable_path)
    program = next((path for path in candidates if path and Path(path).exists()), None)
    return playwright.chromium.launch(
        executable_path=program or missing("Chromium"), args=[*_OFFLINE, *flags]
    )


def _firefox(playwright, program):
    """This channel drives an ordinary Firefox, through WebDriver BiDi."""
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=_FIREFOX_OFFLINE
    )


@contextmanager
def open_page(*flags, **context_options):
    """A page that fails the test if its script throws or breaks the content security policy."""
    with sync_playwright() as playwright:
        firefox = os.environ.get("STEPWELL_TEST_FIREFOX")
        browser = _firefox(playwright, firefox) if firefox else _chromium(playwright, flags)
        options = {"viewport": {"width": 1280, "height": 860}} | context_options
        page = browser.new_context(**options).new_page()
        if firefox:
            page.add_init_script(_FIREFOX_TYPING)
        page.set_default_timeout(60_000)
        faults = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: _BROKE_POLICY.search(m.text) and faults.append(m.text))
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


def other_tab(page):
    """A second tab at the same address, in the same browser."""
    tab = page.context.new_page()
    tab.set_default_timeout(60_000)
    tab.goto(page.url)
    return tab


def editor(page):
    return page.get_by_role("textbox", name="Your code")


def write(page, code):
    editor(page).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
