"""Serves the built web app for every address that no route has."""

import mimetypes
from pathlib import Path

from fastapi.responses import FileResponse, HTMLResponse, Response
from starlette.types import Receive, Scope, Send

from stepwell.errors import NotFound, Unavailable

STATIC = Path(__file__).parent / "static"

# Some Windows machines register these as another type, and browsers then refuse to use them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


def _page(scope: Scope) -> Response:
    path: str = scope["path"]
    if scope["method"] not in ("GET", "HEAD") or path.startswith(("/api/", "/.well-known/")):
        raise NotFound("There is no such route. /openapi.json lists them.")
    index = STATIC / "index.html"
    if not index.is_file():
        raise Unavailable(
            "The web app was not built. In a checkout, run `python run.py`; "
            "otherwise install Stepwell again."
        )
    if path.startswith("/assets/"):
        # Matched against the folder's own listing, so no path can lead out of it.
        for file in (STATIC / "assets").iterdir():
            if path == f"/assets/{file.name}":
                return FileResponse(file, headers={"Cache-Control": "max-age=31536000, immutable"})
        raise NotFound("There is no such file. Reload the page.")
    return HTMLResponse(index.read_text("utf-8").replace("CSP_NONCE", scope["csp_nonce"]))


async def serve_page(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await _page(scope)(scope, receive, send)
