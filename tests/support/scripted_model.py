"""A loopback server that speaks Groq's protocol and says what the test tells it to."""

import json
from collections import deque
from dataclasses import replace

from tests.support.scripted_server import JSON, Reply, ScriptedServer

KEY = "gsk_scripted0123456789abcdef"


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


def completion(content, *, finish_reason="stop", tokens=100, delay=0, drip=False):
    text = content if isinstance(content, str) or content is None else json.dumps(content)
    message = {"role": "assistant", "content": text}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    body = {"choices": [choice], "usage": {"total_tokens": tokens}}
    return Reply(body, delay=delay, drip_body=drip)


def failure(status, code=None, message="Scripted failure", *, retry_after=None):
    error = {"message": message, "type": "invalid_request_error", "code": code}
    headers = {} if retry_after is None else {"retry-after": str(retry_after)}
    return Reply({"error": error}, status, headers)


class ScriptedModel(ScriptedServer):
    """Answers are given in the order scripted, and the last is repeated until more are added."""

    def __init__(self):
        super().__init__()
        self.url += "/v1"
        self.requests = []
        self.models = ["scripted"]
        self._script = deque()
        self._last = failure(400, message="Nothing was scripted")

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

    def reply_to(self, call):
        reply = self._answer(call)
        return replace(reply, headers=JSON | reply.headers)

    def _answer(self, call):
        if call.method == "GET":
            return Reply({"data": [{"id": name} for name in self.models]})
        if call.path != "/v1/chat/completions":
            return failure(404, "unknown_url", "Unknown request URL")
        request = Request(call.body)
        request.headers = call.headers
        self.requests.append(request)
        if self._script:
            self._last = self._script.popleft()
        answer = self._last(request) if callable(self._last) else self._last
        return answer if isinstance(answer, Reply) else completion(answer)
