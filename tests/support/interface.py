"""Everything that another program may rely on, as one line each."""

from typer.main import get_command

from stepwell.cli.main import build_app
from stepwell.memory.event import EVENT_KINDS
from stepwell.server.app import create_api
from stepwell.server.features import all_features
from stepwell.settings import Settings


def _schemas_in(node):
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"].rsplit("/", 1)[1]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _schemas_in(child)


def _http():
    document = create_api().openapi()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"route {method.upper()} {path}"
            yield route
            yield from (
                f"{route} ?{p['name']}"
                for p in operation.get("parameters", [])
                if p["in"] == "query"
            )
            yield from (
                f"{route} takes {name}" for name in _schemas_in(operation.get("requestBody"))
            )
            successes = [reply for code, reply in operation["responses"].items() if code < "3"]
            yield from (f"{route} gives {name}" for name in _schemas_in(successes))
    for name, schema in document["components"]["schemas"].items():
        yield from (f"field {name}.{field}" for field in schema.get("properties", ()))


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
        *_http(),
        *_commands(get_command(build_app()), "stepwell"),
        *(f"setting {name}" for name in settings),
        *(f"event {name}" for name in events if not name.startswith("_")),
    }
