"""Starts and stops a real server program on loopback."""

import subprocess
import time

import httpx


class ServerProcess:
    def __init__(self, command, folder, health_url, env=None):
        self._command, self._folder, self._health_url, self._env = command, folder, health_url, env
        self._process = None

    def start(self):
        log = self._folder / "server.log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                self._command, cwd=self._folder, env=self._env, stdout=output, stderr=output
            )
        give_up = time.monotonic() + 400
        while not self._is_healthy():
            if self._process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{log.read_text()[-3000:]}")
            time.sleep(0.2)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def _is_healthy(self):
        try:
            return httpx.get(self._health_url, trust_env=False).is_success
        except httpx.TransportError:
            return False
