"""Loopback ports that stay free until their server starts, and while it restarts.

A port that the system picks is free only at that instant. Another test process can be given it
next, and then two tests talk to one server.
"""

import atexit
import itertools
import os
import socket
from collections import deque
from contextlib import suppress

# Below the ports that Linux, macOS and Windows hand out by themselves.
PORTS = range(20_000, 32_000)
_CLAIMS_KEPT = 50

_turns = itertools.count(os.getpid() * 500)
_claims = deque()


def claim(port):
    """Hold the UDP port of this number, which tells other test processes that it is spoken for."""
    marker = socket.socket(type=socket.SOCK_DGRAM)
    try:
        marker.bind(("127.0.0.1", port))
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        marker.close()
        raise
    _claims.append(marker)
    if len(_claims) > _CLAIMS_KEPT:
        _claims.popleft().close()


def free_port():
    for turn in itertools.islice(_turns, len(PORTS)):
        port = PORTS[turn % len(PORTS)]
        with suppress(OSError):
            claim(port)
            return port
    raise OSError("No loopback port is free.")


@atexit.register
def _release():
    for marker in _claims:
        marker.close()
