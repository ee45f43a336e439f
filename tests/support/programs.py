"""Starts and stops a real server program on loopback."""

import subprocess
import tempfile
import time

import httpx


def wait_until(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


class ServerProcess:
    def __init__(self, command, folder, health_url, env=None):
        self._command, self._folder, self._health_url, self._env = command, folder, health_url, env
        self.process = None
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def launch(self):
        self.process = subprocess.Popen(
            self._command, cwd=self._folder, env=self._env, stdout=self._log, stderr=self._log
        )

    def is_ready(self):
        assert self.process.poll() is None, self.log[-3000:]
        try:
            return httpx.get(self._health_url, verify=False, trust_env=False).is_success
        except httpx.TransportError:
            return False

    def start(self):
        self.launch()
        try:
            wait_until(self.is_ready, 400)
        except AssertionError as failure:
            self.kill()
            failure.add_note(self.log[-3000:])
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(60)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
