"""Counts and logs each request by its route's pattern, never by the address that was typed."""

import logging
import time
from http import HTTPMethod

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest
from starlette.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger("stepwell.requests")
metrics_router = APIRouter(tags=["operations"])

_REQUESTS = Counter("stepwell_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram("stepwell_request_seconds", "Time to answer.", ["method", "route"])
_IN_FLIGHT = Gauge("stepwell_requests_in_flight", "Requests being answered now.")


@metrics_router.get("/metrics", response_class=Response)
def metrics() -> Response:
    """This process's figures, for Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


class Observed:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        status, started = 500, time.perf_counter()

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            with _IN_FLIGHT.track_inprogress():
                await self._app(scope, receive, noting_status)
        finally:
            seconds = time.perf_counter() - started
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            route = getattr(scope.get("route"), "path", "other")
            _REQUESTS.labels(method, route, status).inc()
            _SECONDS.labels(method, route).observe(seconds)
            fields = {
                "method": method,
                "route": route,
                "status": status,
                "ms": round(seconds * 1e3),
            }
            log.info("request", extra={"fields": fields})
