"""Real Chromium, or Firefox when STEPWELL_TEST_FIREFOX names its program."""

import asyncio
import os
import re
import shutil
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.needs import missing
from tests.support.servers import PASSWORD

expect.set_options(timeout=60_000)

_FIREFOX = os.environ.get("STEPWELL_TEST_FIREFOX")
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
    # The shell draws no window, which saves each test over a second. Flags are for the whole one.
    names = _NAMES if flags else ("chromium-headless-shell", *_NAMES)
    candidates = [os.environ.get("STEPWELL_TEST_CHROMIUM"), *map(shutil.which, names)]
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


class Browsers:
    """One Playwright and one ordinary browser for the process, started when first wanted."""

    def __init__(self):
        self._playwright = self._loop = self._ordinary = None

    @contextmanager
    def _driving(self):
        """Playwright leaves its loop marked as running here, which would break `asyncio.run`."""
        before = asyncio._get_running_loop()
        asyncio._set_running_loop(self._loop)
        try:
            if not self._playwright:
                self._playwright = sync_playwright().start()
                self._loop = asyncio.get_running_loop()
            yield
        finally:
            asyncio._set_running_loop(before)

    def _launch(self, flags=()):
        playwright = self._playwright
        return _firefox(playwright, _FIREFOX) if _FIREFOX else _chromium(playwright, flags)

    @contextmanager
    def context(self, flags, options):
        """Fresh cookies, storage and cache. Flags need a browser of their own."""
        with self._driving(), ExitStack() as stack:
            if flags:
                browser = stack.enter_context(closing(self._launch(flags)))
            elif self._ordinary and self._ordinary.is_connected():
                browser = self._ordinary
            else:
                browser = self._ordinary = self._launch()
            yield stack.enter_context(closing(browser.new_context(**options)))

    def close(self):
        if self._playwright:
            with self._driving():
                if self._ordinary:
                    self._ordinary.close()
                self._playwright.stop()


browsers = Browsers()


@contextmanager
def open_page(*flags, **context_options):
    """A page that fails the test if its script throws or breaks the content security policy."""
    options = {"viewport": {"width": 1280, "height": 860}} | context_options
    with browsers.context(flags, options) as context:
        page = context.new_page()
        if _FIREFOX:
            page.add_init_script(_FIREFOX_TYPING)
        page.set_default_timeout(60_000)
        faults = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: _BROKE_POLICY.search(m.text) and faults.append(m.text))
        yield page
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


def go_away_and_back(page):
    """No pointer is used, as an exam's full screen may cover the menu at any moment."""
    page.get_by_role("link", name="Connections").dispatch_event("click")
    expect(page.get_by_role("heading", name="Connections")).to_be_visible()
    page.go_back()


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
