"""The real application on a loopback port: in this process, or as `stepwell serve`."""

import os
import sys
import threading
from datetime import UTC, datetime, timedelta

import httpx
import uvicorn

from stepwell.accounts.students import find_student
from stepwell.server.app import create_app
from stepwell.server.features import open_services
from stepwell.server.serve import listen
from tests.support.ports import free_port
from tests.support.programs import ServerProcess, wait_until

PASSWORD = "correct horse battery"


def ok(response):
    """The JSON of a reply that must have succeeded."""
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


class Site:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._clients = []

    def visitor(self):
        """A client with a cookie jar of its own. It keeps working across a restart."""
        # No keep-alive, so that a restart leaves no dead connection behind.
        transport = httpx.HTTPTransport(
            verify=False, limits=httpx.Limits(max_keepalive_connections=0)
        )
        self._clients.append(httpx.Client(base_url=self.url, timeout=180, transport=transport))
        return self._clients[-1]

    def student(self, username="asha"):
        client = self.visitor()
        ok(client.post("/api/signup", json={"username": username, "password": PASSWORD}))
        return client

    def close(self):
        self.stop()
        for client in self._clients:
            client.close()


class App(Site):
    """In this process, so that a test can reach `services` and move the clock."""

    def __init__(self, settings):
        super().__init__()
        self.settings = settings
        self._ahead = timedelta()
        self._thread = None

    def now(self):
        return datetime.now(UTC) + self._ahead

    def advance(self, **duration):
        self._ahead += timedelta(**duration)

    def id_of(self, username="asha"):
        with self.services.database.read() as session:
            return find_student(session, username).id

    def start(self):
        self.services = open_services(self.settings, now=self.now, port=self.port)
        config = uvicorn.Config(create_app(self.services), log_config=None, access_log=False)
        self._server = uvicorn.Server(config)
        listener = listen("127.0.0.1", range(self.port, self.port + 1))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)
        return self

    def stop(self):
        if self._thread:
            self._server.should_exit = True
            self._thread.join()

    def restart(self, **changes):
        self.stop()
        self.settings = type(self.settings)(**self.settings.model_dump() | changes)
        return self.start()


class Server(Site, ServerProcess):
    """A process of its own, which a test can kill."""

    def __init__(self, env=None):
        Site.__init__(self)
        command = [sys.executable, "-m", "stepwell", "serve", "--port", str(self.port)]
        changes = {name: str(value) for name, value in (env or {}).items()}
        ServerProcess.__init__(self, command, None, f"{self.url}/healthz", os.environ | changes)
