"""A throwaway installation with the sample student and a placement office in it."""

import logging
import shutil
import signal
import socket
import tempfile
import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

import httpx
from fastapi.responses import RedirectResponse

from stepwell.accounts.logins import start_login
from stepwell.accounts.students import find_student
from stepwell.db.base import utc_now
from stepwell.features.request import COOKIE
from stepwell.features.services import Services
from stepwell.server.app import create_app
from stepwell.server.demo._office import OFFICER, OfficeStory
from stepwell.server.demo.story import LENGTH, Story
from stepwell.server.features import open_services
from stepwell.server.serve import run_app
from stepwell.settings import Settings

log = logging.getLogger(__name__)

USERNAME = "sample"
PASSWORD = "sample-student"


class _CatchingUp:
    """A clock that starts in the past, so that the history has real dates spread over weeks."""

    def __init__(self) -> None:
        self.behind = LENGTH

    def now(self) -> datetime:
        return utc_now() - self.behind

    def wait(self, time: timedelta) -> None:
        self.behind = max(timedelta(), self.behind - time)


class _Scratch:
    """Removed when the services close: after a signal, nothing later gets to run."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def close(self) -> None:
        self._services.database.close()
        shutil.rmtree(self._services.settings.home, ignore_errors=True)


def serve_demo(own: Settings, listener: socket.socket, on_ready: Callable[[str], None]) -> None:
    # None of the user's keys, database or memory server: the demo shows what works without them.
    settings = Settings.model_construct(
        home=Path(tempfile.mkdtemp(prefix="stepwell-demo-")),
        cache=own.cache,
        job_sources=own.job_sources,
        sentence_model=own.sentence_model,
        rate_limits=False,
    )
    clock = _CatchingUp()
    services = open_services(settings, now=clock.now)
    services.shared(_Scratch)
    # Cookies ignore ports. Under another host name, this login leaves the student's own alone.
    url = f"http://localhost:{listener.getsockname()[1]}"
    client = httpx.Client(base_url=url, timeout=600, trust_env=False)
    app = create_app(services)

    def enter(username: str) -> RedirectResponse:
        """A new login each time, so that the address still works after signing out."""
        response = RedirectResponse("/")
        with services.database.write() as session:
            if student := find_student(session, username):
                token = start_login(session, student.id, services.now())
                response.set_cookie(COOKIE, token, httponly=True)
        return response

    app.get("/demo", include_in_schema=False)(lambda: enter(USERNAME))
    app.get("/demo/office", include_in_schema=False)(lambda: enter(OFFICER))

    def live() -> None:
        try:
            client.post("/api/signup", json={"username": USERNAME, "password": PASSWORD})
            OfficeStory(services, PASSWORD, url, clock.wait).play(invited=USERNAME)
            clock.behind = LENGTH
            Story(client, services, USERNAME, clock.wait).play()
        except Exception:
            log.exception("The demo could not be made. `stepwell doctor` may say why.")
            signal.raise_signal(signal.SIGTERM)
        else:
            clock.wait(LENGTH)
            on_ready(f"{url}/demo")

    threading.Thread(target=live, daemon=True).start()
    run_app(app, listener)
