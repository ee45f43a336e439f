"""Runs the application on a port."""

import gc
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from fastapi import FastAPI

from stepwell.errors import Conflict, StepwellError
from stepwell.features.services import Services
from stepwell.server.app import create_app
from stepwell.server.features import all_features, open_services
from stepwell.settings import Settings


def listen(host: str, ports: range) -> socket.socket:
    """A socket on the first of these ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    reason = ""
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            reason = error.strerror or str(error)
        else:
            # Accepted sockets inherit this. Without it every reply waits 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise Conflict(f"Cannot listen on {host}:{ports[0]}: {reason}. Choose another with --port.")


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run_app(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app, log_config=None, access_log=False, server_header=False, timeout_graceful_shutdown=20
    )
    uvicorn.Server(config).run([listener])


def serve(settings: Settings, listener: socket.socket, on_ready: Callable[[str], None]) -> None:
    services = open_services(settings, port=listener.getsockname()[1])
    services.serves_others |= not ip_address(listener.getsockname()[0]).is_loopback
    on_ready(url_of(listener))
    app = create_app(services)
    # A request gives up the interpreter at each query, and by default waits 5 ms to get it back.
    sys.setswitchinterval(0.001)
    gc.set_threshold(20_000)
    threading.Thread(target=_warm_up, args=[services], name="warm-up", daemon=True).start()
    run_app(app, listener)


def _warm_up(services: Services) -> None:
    services.judge.warm_up()
    for feature in all_features():
        # The first request that needs it will say what is wrong.
        with suppress(StepwellError):
            if feature.warm_up:
                feature.warm_up(services)
    # What is loaded by now lasts for good, and searching it for garbage stalls every request.
    gc.freeze()
