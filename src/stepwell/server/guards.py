"""Checks that a request passes before any route sees it."""

import ipaddress
import json
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stepwell import limits
from stepwell.errors import BadInput, Forbidden, StepwellError, TooLarge
from stepwell.server.problems import problem_for
from stepwell.settings import Settings

_SURROGATE_ESCAPE = re.compile(rb"\\u[dD][89a-fA-F]|\xed[\xa0-\xbf]|\x00")


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._public_origin = "://".join(urlsplit(settings.public_url or "")[:2]).lower()
        self._hosts = {"localhost", *(host.lower() for host in settings.allowed_hosts)}
        if settings.public_url:
            self._hosts.add(_hostname(settings.public_url))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            try:
                self._check_host(headers)
                if scope["method"] not in ("GET", "HEAD", "OPTIONS"):
                    self._check_same_site(headers)
                    receive = await _checked_body(scope["path"], headers, receive)
            except StepwellError as error:
                await problem_for(error)(scope, receive, send)
                return
        await self._app(scope, receive, send)

    def _check_host(self, headers: Headers) -> None:
        """DNS rebinding needs a name, so a bare address is always safe."""
        host = _hostname(f"//{headers.get('host', '')}")
        if host not in self._hosts and not _is_address(host):
            raise Forbidden(
                "This server does not answer to that host name. If it should, "
                "set STEPWELL_PUBLIC_URL or add it to STEPWELL_ALLOWED_HOSTS."
            )

    def _check_same_site(self, headers: Headers) -> None:
        origin, host = headers.get("origin", "").lower(), headers.get("host", "").lower()
        own = ("", f"http://{host}", f"https://{host}", self._public_origin)
        if (
            headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
            or origin not in own
        ):
            raise Forbidden("This request came from another site, so it was refused.")


async def _checked_body(path: str, headers: Headers, receive: Receive) -> Receive:
    """Refuse an oversized body by its declared length, or as soon as it runs over."""
    is_form = headers.get("content-type", "").lower().startswith("multipart/form-data")
    is_export = path == "/api/import"
    file_limit = limits.UPLOADED_EXPORT_BYTES if is_export else limits.FILE_BYTES
    # Any other form may hold both a resume and a posting.
    files = 0 if not is_form else 1 if is_export else 2
    limit = files * file_limit + limits.JSON_BODY_BYTES
    too_large = TooLarge(
        f"The upload is over the limit of {limits.in_words(file_limit)} a file."
        if is_form
        else f"The request is over the limit of {limits.in_words(limit)}."
    )
    declared = headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    seen = 0

    async def counted() -> Message:
        nonlocal seen
        message = await receive()
        seen += len(message.get("body", b""))
        if seen > limit:
            raise too_large
        return message

    if is_form:
        return counted
    messages = [await counted()]
    while messages[-1].get("more_body"):
        messages.append(await counted())
    _refuse_half_characters(b"".join(message.get("body", b"") for message in messages))

    async def replayed() -> Message:
        return messages.pop(0) if messages else await receive()

    return replayed


def _refuse_half_characters(body: bytes) -> None:
    """JSON can spell a lone surrogate, which no database, file or reply can hold."""
    if _SURROGATE_ESCAPE.search(body):
        try:
            json.dumps(json.loads(body), ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise BadInput("The text has half of an emoji or symbol in it. Retype it.") from None
        except (ValueError, RecursionError):
            return  # The route names what is wrong with the JSON.
