"""`stepwell`, `stepwell serve` and `stepwell demo`."""

import threading
import webbrowser
from typing import Annotated

import typer

from stepwell.cli.output import console

LOOPBACK = "127.0.0.1"
PORT = 8000
DEMO_PORT = 8100


def _run(host: str, ports: range, *, open_browser: bool) -> None:
    from stepwell.server.logs import log_as_json
    from stepwell.server.serve import listen, serve
    from stepwell.settings import load_settings

    def on_ready(url: str) -> None:
        console.print(f"Stepwell is at {url} (Ctrl+C stops it)")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    log_as_json(requests=not open_browser)
    serve(load_settings(), listen(host, ports), on_ready)


def register(app: typer.Typer) -> None:
    @app.callback(invoke_without_command=True)
    def start(context: typer.Context) -> None:
        if context.invoked_subcommand is None:
            _run(LOOPBACK, range(PORT, PORT + 20), open_browser=True)

    @app.command()
    def serve(
        host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
        port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = PORT,
    ) -> None:
        """Serve the app without opening a browser."""
        _run(host, range(port, port + 1), open_browser=False)

    @app.command()
    def demo(
        port: Annotated[int | None, typer.Option(min=0, max=65535)] = None,
        browser: Annotated[bool, typer.Option(help="Open it when it is ready.")] = True,
    ) -> None:
        """Look around as a sample student or placement officer. Your own data is not touched."""
        from stepwell.server.demo.site import PASSWORD, serve_demo
        from stepwell.server.logs import log_as_json
        from stepwell.server.serve import listen
        from stepwell.settings import load_settings

        def on_ready(url: str) -> None:
            console.print(
                f"The demo is at {url} (Ctrl+C stops it and throws it away)", soft_wrap=True
            )
            console.print(f"Its placement office is at {url}/office", soft_wrap=True)
            console.print(f"Where a page asks for the password, it is {PASSWORD}")
            if browser:
                webbrowser.open(url)

        log_as_json(requests=False)
        ports = range(DEMO_PORT, DEMO_PORT + 20) if port is None else range(port, port + 1)
        console.print("A made-up college is living through three weeks of Stepwell ...")
        serve_demo(load_settings(), listen(LOOPBACK, ports), on_ready)
