"""A loopback server that speaks Groq's protocol and says what the test tells it to."""

import json
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "gsk_scripted0123456789abcdef"


@dataclass
class Answer:
    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)
    delay: float = 0
    drip: bool = False


class Request(dict):
    """The JSON body of one chat request."""

    headers: dict

    @property
    def instructions(self):
        return self["messages"][0]["content"]

    @property
    def data(self):
        return json.loads(self["messages"][1]["content"])

    @property
    def text(self):
        return "\n".join(message["content"] for message in self["messages"])

    @property
    def schema(self):
        return self["response_format"]["json_schema"]["schema"]

    @property
    def fields(self):
        """The names in the reply that is asked for, which tell one use from another."""
        return set(self.schema["properties"])


def completion(content, *, finish_reason="stop", tokens=100, **timing):
    text = content if isinstance(content, str) or content is None else json.dumps(content)
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    return Answer(body={"choices": [choice], "usage": {"total_tokens": tokens}}, **timing)


def failure(status, code=None, message="Scripted failure", *, retry_after=None):
    error = {"message": message, "type": "invalid_request_error", "code": code}
    headers = {} if retry_after is None else {"retry-after": str(retry_after)}
    return Answer(status, {"error": error}, headers)


class ScriptedModel:
    """Answers are given in the order scripted, and the last is repeated until more are added."""

    def __init__(self):
        self.requests = []
        self.models = ["scripted"]
        self._script = deque()
        self._last = failure(400, message="Nothing was scripted")
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.model = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    @property
    def settings(self):
        return {"llm_url": self.url, "llm_model": "scripted", "llm_key": KEY}

    @property
    def groq_settings(self):
        return {"groq_url": self.url, "groq_api_key": KEY}

    @property
    def env(self):
        return {f"STEPWELL_{name.upper()}": value for name, value in self.settings.items()}

    def reply(self, content, **options):
        """An object or raw text. Options: finish_reason, tokens, delay, drip."""
        self._script.append(completion(content, **options))
        return self

    def fail(self, status, code=None, message="Scripted failure", *, retry_after=None):
        self._script.append(failure(status, code, message, retry_after=retry_after))
        return self

    def hang(self):
        return self.reply("", delay=600)

    def respond_with(self, respond):
        """`respond(request)` returns an object, text, `completion(...)` or `failure(...)`."""
        self._script.append(respond)
        return self

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        self.requests.append(request)
        if self._script:
            self._last = self._script.popleft()
        answer = self._last(request) if callable(self._last) else self._last
        return answer if isinstance(answer, Answer) else completion(answer)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(Answer(body={"data": [{"id": name} for name in self.server.model.models]}))

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.path != "/v1/chat/completions":
            return self._send(failure(404, "unknown_url", "Unknown request URL"))
        request = Request(json.loads(body))
        request.headers = {name.lower(): value for name, value in self.headers.items()}
        return self._send(self.server.model._answer(request))

    def _send(self, answer):
        closing = self.server.model._closing
        if closing.wait(answer.delay):
            return
        body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        try:
            self.send_response(answer.status)
            for name, value in {"content-type": "application/json", **answer.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            while answer.drip and not closing.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(body)
        except OSError:
            pass  # The client gave up, as some tests want it to.

    def log_message(self, *_):
        pass
