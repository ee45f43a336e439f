"""The `stepwell` command."""

import importlib
import io
import os
import pkgutil
import sys

import typer

from stepwell.cli import commands
from stepwell.cli.output import REFUSED, complain
from stepwell.errors import StepwellError


def build_app() -> typer.Typer:
    """Each module in `commands` adds its own commands through `register(app)`."""
    app = typer.Typer(
        help="A career advisor and coding mentor that remembers you.",
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Windows pipe or an ASCII locale cannot hold every name. JSON output is ASCII anyway.
        sys.stdout.reconfigure(errors="replace")
    try:
        build_app()()
    except StepwellError as error:
        complain(str(error))
        sys.exit(REFUSED)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        sys.exit(REFUSED)
    except Exception as error:
        if os.environ.get("STEPWELL_DEBUG"):
            raise
        fault = f"{type(error).__name__}: {error}"
        complain(f"Stepwell hit a bug ({fault}). Set STEPWELL_DEBUG=1 to see where.")
        sys.exit(REFUSED)
