"""The guest's entry point. All that runs on import is frozen into the image."""

import gc
import json

import wit_world

from . import environment
from .session import Session

_session = Session()
# Bound now, so that a program which changes the json module does not change its own reply.
_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def step(self, action: str, payload: str) -> str:
        environment.seal()
        return _encode(getattr(_session, action)(payload))


def _warm_up() -> None:
    """Python fills caches and specialises code on first use. Do that once, not in every run."""
    setup = {"function": "f", "arguments": [], "returns": "plain", "design": False, "prelude": ""}
    limits = {"output_limit": 100, "value_limit": 100, "trace_steps": 0}
    session = Session()
    for _ in range(50):
        session.load(json.dumps(setup | limits | {"code": "def f(x):\n    return [x]"}))
        _encode(session.evaluate(session.compile("f(1)")["parcel"]))


environment.prepare()
_warm_up()
gc.collect()
gc.freeze()
