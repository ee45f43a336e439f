"""One exchange with an OpenAI-compatible server, in whichever dialect that server accepts."""

import json
from dataclasses import dataclass
from typing import Any

import httpx
from pydantic import BaseModel, Field, ValidationError

from stepwell.llm._api import Api, Refused, TooLarge
from stepwell.llm.endpoint import Endpoint, host_of
from stepwell.llm.faults import Fault, Remedy, fault_for, wrong_address

_NOT_FOR_CHAT = ("embed", "whisper", "tts", "rerank", "guard")


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool
    tokens: int | None


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    total_tokens: int | None = Field(None, ge=0, lt=2**24)


class _Body(BaseModel):
    choices: list[_Choice]
    usage: _Usage | None = None


class ChatServer:
    def __init__(self, endpoint: Endpoint) -> None:
        self.model = endpoint.model
        self._endpoint = endpoint
        self._key = endpoint.key.get_secret_value().strip() if endpoint.key else ""
        self._refused: set[str] = set()
        if endpoint.is_groq and "gpt-oss" not in (endpoint.model or ""):
            self._refused.add("json_schema")
        if not (self._key.isascii() and self._key.isprintable()):
            raise Fault(Remedy.REST, f"{endpoint.key_setting} holds a character that no key has.")
        if not endpoint.url.startswith(("http://", "https://")):
            raise wrong_address(endpoint)
        try:
            self._api = Api("language-model", str(httpx.URL(endpoint.url)), self._key)
        except Exception:
            raise wrong_address(endpoint) from None

    def complete(
        self, messages: list[dict[str, str]], schema: dict[str, Any], tokens: int, seconds: float
    ) -> Completion:
        who = self._endpoint.label
        try:
            return self._api.loop.run(self._complete(messages, schema, tokens), seconds)
        except (TimeoutError, httpx.TimeoutException):
            raise Fault(Remedy.OUT_OF_TIME, f"{who} did not answer in time.") from None
        except Refused as error:
            raise fault_for(self._endpoint, error.status, _gist(error), error.retry_after) from None
        except Fault:
            raise
        except Exception:
            host = host_of(self._endpoint.url)
            raise Fault(Remedy.BACK_OFF, f"{who} cannot be reached at {host}.") from None

    def close(self) -> None:
        self._api.close()

    async def _complete(
        self, messages: list[dict[str, str]], schema: dict[str, Any], tokens: int
    ) -> Completion:
        self.model = self.model or await self._first_model()
        refused = set(self._refused)
        while True:
            options = self._options(schema, tokens, refused)
            try:
                completion = await self._send({"messages": messages, **options})
            except Refused as error:
                option = _option_refused(_gist(error), options)
                if option is None or error.status not in (400, 422):
                    raise
                refused.add(option)
            else:
                self._refused |= refused
                return completion

    async def _first_model(self) -> str:
        try:
            listed = json.loads(await self._api.send("GET", "/models"))
            names = [str(model["id"]) for model in listed["data"]]
        except (Refused, TooLarge, KeyError, TypeError, ValueError):
            # A server with a single model may list none, and accepts any name.
            names = []
        chat = (name for name in names if not any(word in name for word in _NOT_FOR_CHAT))
        return next(chat, "default")

    def _options(self, schema: dict[str, Any], tokens: int, refused: set[str]) -> dict[str, Any]:
        options: dict[str, Any] = {"model": self.model, "temperature": 0.2}
        options["max_tokens" if "max_completion_tokens" in refused else "max_completion_tokens"] = (
            tokens
        )
        if "gpt-oss" in (self.model or ""):
            options["reasoning_effort"] = "low"
        if "json_schema" not in refused:
            strict = {"name": "reply", "strict": True, "schema": schema}
            options["response_format"] = {"type": "json_schema", "json_schema": strict}
        elif "json_object" not in refused:
            options["response_format"] = {"type": "json_object"}
        return {name: value for name, value in options.items() if name not in refused}

    async def _send(self, request: dict[str, Any]) -> Completion:
        try:
            received = await self._api.send("POST", "/chat/completions", request)
            body = _Body.model_validate_json(received)
        except TooLarge:
            return Completion("", cut_off=True, tokens=None)
        except ValidationError:
            raise Fault(Remedy.BACK_OFF, wrong_address(self._endpoint).reason) from None
        choice = body.choices[0] if body.choices else _Choice(message=_Message())
        text = choice.message.content or ""
        return Completion(
            # A short key, such as "ollama", is a placeholder and may well be a word of the reply.
            text.replace(self._key, "[key]") if len(self._key) >= 12 else text,
            cut_off=choice.finish_reason == "length",
            tokens=body.usage.total_tokens if body.usage else None,
        )


def _gist(error: Refused) -> str:
    """The error's own words, without the failed output that Groq attaches."""
    try:
        body = json.loads(error.body)
        body = body.get("error", body)
    except (ValueError, AttributeError, RecursionError):
        body = error.body
    if isinstance(body, dict):
        body = {key: value for key, value in body.items() if key != "failed_generation"}
    return str(body)[:2000].lower()


def _option_refused(gist: str, options: dict[str, Any]) -> str | None:
    if "json_validate_failed" in gist or "context" in gist:
        return None
    for name in ("reasoning_effort", "temperature", "max_completion_tokens"):
        if name in options and name in gist:
            return name
    about_format = any(word in gist for word in ("response_format", "schema", "json_", "grammar"))
    if about_format and "response_format" in options:
        return str(options["response_format"]["type"])
    return None
