"""From a pydantic class to the schema that a server enforces, and from text back to the class."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

Reply = TypeVar("Reply", bound=BaseModel)

# llama.cpp unrolls a length bound into its grammar, and refuses one of 2,000 or more.
_LONGEST_BOUND = 1_999
_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_OBJECT_START = re.compile(r'\{\s*["}]')
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class UnusableReply(Exception):
    """Its message tells the model what to mend."""


@cache
def strict_schema(reply: type[BaseModel]) -> dict[str, Any]:
    return _tighten(reply.model_json_schema())


def _tighten(node: dict[str, Any]) -> dict[str, Any]:
    """Strict mode wants every field required, no other field allowed, and no defaults."""
    node = {key: value for key, value in node.items() if key not in ("title", "default")}
    if node.get("maxLength", 0) > _LONGEST_BOUND:
        del node["maxLength"]
    for key in {"properties", "$defs"} & node.keys():
        node[key] = {name: _tighten(child) for name, child in node[key].items()}
    for key in {"anyOf", "prefixItems"} & node.keys():
        node[key] = [_tighten(child) for child in node[key]]
    if "items" in node:
        node["items"] = _tighten(node["items"])
    if "properties" in node:
        node |= {"required": list(node["properties"]), "additionalProperties": False}
    return node


def parse_reply(text: str, reply: type[Reply]) -> Reply:
    """The first object in the text that fits, whatever fences or prose surround it."""
    fault = "It held no complete JSON object."
    for candidate in _objects(_THINKING.sub("", text)):
        try:
            parsed = reply.model_validate_json(json.dumps(_storable(candidate)))
        except ValidationError as error:
            first = error.errors()[0]
            fault = f"The field {'.'.join(map(str, first['loc']))} is wrong: {first['msg']}."
            continue
        if _is_blank(parsed):
            fault = "It was empty."
            continue
        return parsed
    raise UnusableReply(fault)


def _objects(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder(strict=False)
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            found, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            # Not the next brace: a whole object inside a cut-off one is no answer.
            if error.msg.startswith("Unterminated"):
                return
            position = max(error.pos, start.end())
        except (RecursionError, ValueError):
            return
        else:
            yield found


def _storable(value: object, depth: int = 0) -> object:
    if depth > 50:
        return None
    if isinstance(value, str):
        return _UNSTORABLE.sub("", value)
    if isinstance(value, dict):
        return {_storable(key): _storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item, depth + 1) for item in value]
    return value


def _is_blank(parsed: BaseModel) -> bool:
    """An empty list can be a true "none found"; nothing but empty strings says nothing."""
    given = (getattr(parsed, name) for name in parsed.model_fields_set)
    return all(isinstance(value, str) and not value.strip() for value in given)
