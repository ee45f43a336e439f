"""Stops a test from looking up or dialling anything but loopback, and remembers that it tried.

The product catches network errors, so the refusal alone would not fail the test.
"""

import ipaddress

attempts = []


def _is_allowed(host, *, dialling):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        # Looking up an address, as opposed to a name, asks nobody.
        return ipaddress.ip_address(host).is_loopback or not dialling
    except ValueError:
        return host in (None, "", "localhost")


def guard(event, args):
    if event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        host, dialling = args[1][0], True
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host, dialling = args[0], False
    else:
        return
    if not _is_allowed(host, dialling=dialling):
        attempts.append(host)
        raise ConnectionRefusedError(f"Tests reach only loopback, not {host}.")
