"""The few Hindsight calls that Stepwell makes, each under a deadline."""

import contextlib
import threading
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from stepwell.errors import Unavailable
from stepwell.llm.endpoint import host_of
from stepwell.llm.loop import ClientLoop
from stepwell.llm.redaction import redact
from stepwell.settings import Settings

_RECALL_TOKENS = 1_500
# The server refuses a query of over 500 tokens.
_QUERY_BYTES = 450


class HindsightFailed(Unavailable):
    def __init__(self, message: str, *, status: int | None = None, reached: bool = True) -> None:
        super().__init__(message)
        self.status = status
        self.reached = reached

    @property
    def may_still_happen(self) -> bool:
        """The request went out and was not refused, so the server may yet act on it."""
        return self.reached and (self.status is None or self.status >= 500)


@dataclass(frozen=True)
class Note:
    """One event, as Hindsight keeps it. Retaining the same id again replaces it."""

    id: str
    sentence: str
    at: datetime
    tags: Sequence[str] = ()


@dataclass(frozen=True)
class ServerFacts:
    version: str
    keeps_traces: bool


class HindsightClient:
    """The client works only on the event loop that made it, so it has a loop of its own."""

    def __init__(self, settings: Settings) -> None:
        self.url = (settings.hindsight_url or "").strip().rstrip("/")
        self._key = settings.hindsight_api_key
        self._lock = threading.Lock()
        self._connection: tuple[ClientLoop, Any] | None = None

    def load(self) -> tuple[ClientLoop, Any]:
        """Takes seconds the first time, all of it importing."""
        with self._lock:
            if self._connection is None:
                from hindsight_client import Hindsight

                key = self._key.get_secret_value().strip() if self._key else None
                client = Hindsight(self.url, key, max_attempts=1)
                self._connection = ClientLoop("hindsight"), client
            return self._connection

    def retain(self, bank: str, notes: Sequence[Note], seconds: float) -> None:
        items = [
            {
                "document_id": note.id,
                "content": redact(note.sentence),
                "context": "What the student did",
                "timestamp": note.at,
                "tags": list(note.tags),
            }
            for note in notes
        ]
        self._call(lambda client: client.aretain_batch(bank, items), seconds)

    def recall(self, bank: str, query: str, tags: Sequence[str], seconds: float) -> list[str]:
        """The ids of the notes that match, best first. With tags, only notes that have one."""
        short = redact(query[:2000]).encode(errors="replace")[:_QUERY_BYTES]
        found = self._call(
            lambda client: client.arecall(
                bank,
                short.decode(errors="ignore"),
                types=["world", "experience"],
                max_tokens=_RECALL_TOKENS,
                budget="low",
                tags=list(tags) or None,
                tags_match="any_strict" if tags else "any",
            ),
            seconds,
            missing_ok=True,
        )
        results = found.results if found else []
        return list(dict.fromkeys(item.document_id for item in results if item.document_id))

    def reflect(self, bank: str, question: str, seconds: float) -> str:
        answer = self._call(lambda client: client.areflect(bank, question, max_tokens=600), seconds)
        return str(answer.text).strip()

    def delete_note(self, bank: str, note_id: str, seconds: float) -> None:
        self._call(
            lambda client: client.documents.delete_document(bank, note_id), seconds, missing_ok=True
        )

    def delete_bank(self, bank: str, seconds: float) -> None:
        self._call(lambda client: client.adelete_bank(bank), seconds, missing_ok=True)

    def test(self, seconds: float) -> ServerFacts:
        about = self._call(lambda client: client.aget_version(), seconds)
        # The version needs no key, so it takes a second call to prove ours.
        self._call(lambda client: client.banks.list_banks(limit=1), seconds)
        return ServerFacts(about.api_version, about.features.llm_trace)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                loop, client = self._connection
                with contextlib.suppress(TimeoutError):
                    loop.run(client.aclose(), 2)
                loop.close()
            self._connection = None

    def _call(
        self, request: Callable[[Any], Awaitable[Any]], seconds: float, *, missing_ok: bool = False
    ) -> Any:
        loop, client = self.load()

        async def send() -> Any:
            return await request(client)

        try:
            return loop.run(send(), seconds)
        except Exception as error:
            if missing_ok and _names_something_missing(error):
                return None
            # The original may quote the student's text, so it goes no further.
            raise self._explain(error) from None

    def _explain(self, error: Exception) -> HindsightFailed:
        from aiohttp import ClientConnectorError, InvalidURL, NonHttpUrlClientError

        status = getattr(error, "status", None)
        if isinstance(error, InvalidURL | NonHttpUrlClientError):
            return HindsightFailed("HINDSIGHT_URL is not an http address.", reached=False)
        if isinstance(error, ClientConnectorError):
            message = f"Hindsight cannot be reached at {host_of(self.url)}."
            return HindsightFailed(message, reached=False)
        if isinstance(error, TimeoutError):
            return HindsightFailed("Hindsight did not answer in time.")
        if status in (401, 403):
            return HindsightFailed(
                "Hindsight refused the key. Check HINDSIGHT_API_KEY.", status=401
            )
        if status in (404, 405):
            return HindsightFailed("No Hindsight answers there. Check HINDSIGHT_URL.", status=404)
        if isinstance(status, int) and status >= 400:
            return HindsightFailed(f"Hindsight refused the request (HTTP {status}).", status=status)
        return HindsightFailed("Hindsight broke off, or its answer could not be read.")


def _names_something_missing(error: Exception) -> bool:
    """A 404 from a wrong address or a proxy must not pass for "already erased"."""
    body = str(getattr(error, "body", "")).lower()
    names_it = '"detail"' in body and ("bank" in body or "document" in body)
    return getattr(error, "status", None) == 404 and names_it
