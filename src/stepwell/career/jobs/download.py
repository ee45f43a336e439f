"""One HTTP request, under a cap on its size and on its whole duration."""

import asyncio
import ssl
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import httpx

from stepwell import limits
from stepwell.errors import Unavailable

AGENT = "Stepwell"
_HEADERS = {"User-Agent": f"{AGENT} (a student's internship search)", "Accept-Encoding": "gzip"}


class FetchFailed(Unavailable):
    """`host_wide` says that other requests to the same host would fare no better."""

    def __init__(self, message: str, *, host_wide: bool = False, retry_after: float = 0) -> None:
        super().__init__(message)
        self.host_wide = host_wide
        self.retry_after = retry_after


@dataclass(frozen=True)
class Download:
    status: int
    headers: httpx.Headers
    body: bytes


def download(
    url: httpx.URL | str,
    *,
    most_bytes: int,
    headers: Mapping[str, str] | None = None,
    json: object = None,
    address: str | None = None,
    seconds: float | None = None,
) -> Download:
    """A GET, or a POST of `json`. It follows no redirect.

    With `address`, it connects to that very IP address, through no proxy, and the URL's host
    only names the site and its certificate.
    """
    seconds = limits.FETCH_SECONDS if seconds is None else seconds
    try:
        request = _request(httpx.URL(url), {**_HEADERS, **(headers or {})}, json, address)
        # Only cancellation bounds a server that drips its headers a byte at a time.
        return asyncio.run(asyncio.wait_for(_send(request, most_bytes, not address), seconds))
    except TimeoutError:
        raise FetchFailed("It took too long to answer.", host_wide=True) from None
    except httpx.ConnectError:
        raise FetchFailed("It cannot be reached.", host_wide=True) from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeError):
        raise FetchFailed("Its address or key is not valid.", host_wide=True) from None
    except (httpx.HTTPError, OSError, zlib.error):
        raise FetchFailed("Its reply was cut off or damaged.") from None


def _request(
    url: httpx.URL, headers: dict[str, str], json: object, address: str | None
) -> httpx.Request:
    extensions = {}
    if address:
        headers["Host"] = url.netloc.decode()
        extensions["sni_hostname"] = url.raw_host.decode()
        url = url.copy_with(host=address)
    method = "GET" if json is None else "POST"
    return httpx.Request(method, url, headers=headers, json=json, extensions=extensions)


async def _send(request: httpx.Request, most_bytes: int, use_proxy: bool) -> Download:
    async with httpx.AsyncClient(verify=_tls(), timeout=None, trust_env=use_proxy) as client:
        response = await client.send(request, stream=True)
        zipped = "gzip" in response.headers.get("content-encoding", "").lower()
        # Unzipped here, as httpx would inflate a small chunk with no bound.
        unzipper = zlib.decompressobj(wbits=31)
        body = bytearray()
        async for chunk in response.aiter_raw():
            body += unzipper.decompress(chunk, most_bytes + 1 - len(body)) if zipped else chunk
            if max(len(body), response.num_bytes_downloaded) > most_bytes:
                raise FetchFailed(f"Its reply is over the limit of {limits.in_words(most_bytes)}.")
        return Download(response.status_code, response.headers, bytes(body))


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()
