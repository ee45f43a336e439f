"""The commands, flags, settings and events that another program may rely on, as one line each."""

from typer.main import get_command

from stepwell.cli.main import build_app
from stepwell.memory.event import EVENT_KINDS
from stepwell.server.features import all_features
from stepwell.settings import Settings


def _commands(command, name):
    yield f"command {name}"
    for parameter in command.params:
        yield from (f"command {name} {flag}" for flag in parameter.opts)
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(subcommand, f"{name} {child}")


def present_interface():
    all_features()
    settings = (
        field.validation_alias or f"STEPWELL_{name.upper()}"
        for name, field in Settings.model_fields.items()
    )
    events = (name for name, kind in EVENT_KINDS.items() if kind.__module__.startswith("stepwell"))
    return {
        *_commands(get_command(build_app()), "stepwell"),
        *(f"setting {name}" for name in settings),
        *(f"event {name}" for name in events if not name.startswith("_")),
    }
