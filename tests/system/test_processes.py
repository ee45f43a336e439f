"""Two processes on one database, with nothing else in common."""

import itertools
from contextlib import closing

import httpx

from stepwell.server.demo.story import Story
from stepwell.server.features import open_services
from tests.support.servers import PASSWORD, Server, ok, wait_until


class TakingTurns(httpx.HTTPTransport):
    """A load balancer at its worst: no two requests in a row reach the same process."""

    def __init__(self, servers):
        super().__init__()
        self._ports = itertools.cycle(server.port for server in servers)

    def handle_request(self, request):
        request.url = request.url.copy_with(port=next(self._ports))
        return super().handle_request(request)


def test_a_journey_crosses_two_processes_that_started_together(settings, tmp_path):
    # On PostgreSQL they do not even share a folder.
    homes = [tmp_path / name if settings.database_url else settings.home for name in "ab"]
    with (
        closing(Server({"STEPWELL_HOME": homes[0]})) as one,
        closing(Server({"STEPWELL_HOME": homes[1]})) as two,
        httpx.Client(base_url=one.url, timeout=180, transport=TakingTurns([one, two])) as client,
    ):
        one.launch()
        two.launch()
        wait_until(lambda: one.is_ready() and two.is_ready())
        ok(client.post("/api/signup", json={"username": "asha", "password": PASSWORD}))
        with closing(open_services(settings)) as services:
            Story(client, services, "asha", wait=lambda _: None).play()

        for route in ("/api/check-user", "/.well-known/jwks.json", "/api/resume-reading/original"):
            first, second = client.get(route), client.get(route)
            assert first.is_success and first.content == second.content
        assert ok(client.get("/api/check-user"))["verified_skills"] == ["Docker"]

        guess = {"username": "asha", "password": "a guess"}
        statuses = [client.post("/api/login", json=guess).status_code for _ in range(11)]
        assert statuses == [401] * 10 + [429]
