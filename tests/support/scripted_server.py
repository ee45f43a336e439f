"""An HTTP server on loopback that plays an outside service. A subclass gives the replies."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

JSON = {"Content-Type": "application/json"}


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: dict
    raw: bytes

    @property
    def body(self):
        return json.loads(self.raw or "null")


@dataclass
class Reply:
    """A body that is not text or bytes is sent as JSON."""

    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    # A job source holds the reply back until this is set.
    after: threading.Event | None = None
    delay: float = 0
    # The headers, or the body, keep coming and never end.
    drip: bool = False
    drip_body: bool = False


class ScriptedServer:
    def __init__(self, tls=None):
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self._server.script = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"

    def reply_to(self, call):
        raise NotImplementedError

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, size = urlsplit(self.path), int(self.headers.get("content-length", 0))
        headers = {name.lower(): value for name, value in self.headers.items()}
        raw = self.rfile.read(size)
        # The client may have given up, as some tests want it to.
        if len(raw) == size:
            call = Call(self.command, url.path, dict(parse_qsl(url.query)), headers, raw)
            reply = self.server.script.reply_to(call)
            with suppress(OSError):
                self._send(reply, self.server.script.closing)

    do_POST = do_DELETE = do_GET

    def _send(self, reply, closing):
        if closing.wait(reply.delay):
            return
        body = reply.body if isinstance(reply.body, str | bytes) else json.dumps(reply.body)
        body = body.encode() if isinstance(body, str) else body
        length = {} if reply.drip_body else {"Content-Length": len(body)}
        self.send_response(reply.status)
        for name, value in (length | reply.headers).items():
            self.send_header(name, value)
        while reply.drip and not closing.wait(0.02):
            self.send_header("X-Wait", "more")
            self.flush_headers()
        self.end_headers()
        while reply.drip_body and not closing.wait(0.05):
            self.wfile.write(b" ")
        self.wfile.write(body)

    def log_message(self, *_):
        pass
