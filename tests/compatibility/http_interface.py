"""What in an OpenAPI document would break a program written against an older one.

A route may accept more than it did, and a reply may gain fields and enum values. Nothing else about
a request or a reply may change. Routes and fields are compared, and the names of schemas are not.
"""

import json
from math import inf

UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
PROSE = {"title", "description", "summary", "operationId", "tags"}


def without_prose(node):
    if isinstance(node, list):
        return [without_prose(child) for child in node]
    if not isinstance(node, dict):
        return node
    # A field may be called "title" too, and its schema is a dict.
    kept = (key for key in node if key not in PROSE or isinstance(node[key], dict))
    return {key: without_prose(node[key]) for key in kept}


def describe(document):
    """The document as JSON, with one line for each path and each schema."""

    def lines(entries):
        return ",\n".join(
            f"{json.dumps(name)}:{json.dumps(without_prose(entry), separators=',:')}"
            for name, entry in sorted(entries.items())
        )

    paths, schemas = lines(document["paths"]), lines(document["components"]["schemas"])
    return f'{{"paths":{{\n{paths}\n}},"components":{{"schemas":{{\n{schemas}\n}}}}}}\n'


def choices(schema, document):
    """What a value may be, with references followed and unions opened."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return choices(document["components"]["schemas"][name], document)
    if union := schema.get("anyOf") or schema.get("oneOf"):
        return [choice for member in union for choice in choices(member, document)]
    return [schema]


def values_of(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def newly_refused(old, new):
    if (accepted := values_of(new)) is not None:
        if values_of(old) is None:
            yield "Only some values are now accepted"
        yield from (
            f"{v!r} is no longer accepted" for v in values_of(old) or () if v not in accepted
        )
    tighter = [key for key in UPPER_LIMITS if new.get(key, inf) < old.get(key, inf)]
    tighter += [key for key in LOWER_LIMITS if new.get(key, -inf) > old.get(key, -inf)]
    tighter += ["pattern"] if new.get("pattern") not in (None, old.get("pattern")) else []
    yield from (f"Its {key} now refuses more" for key in tighter)


class Comparison:
    """Of requests or of replies: whatever one version may send, the other must be able to read."""

    def __init__(self, old_document, new_document, *, of_requests):
        self.old_document, self.new_document = old_document, new_document
        self.of_requests = of_requests

    def sent_and_read(self, old, new):
        """Swaps the two or not, so it also turns what is sent and read into old and new."""
        return (old, new) if self.of_requests else (new, old)

    def of_contents(self, old, new, place):
        for media_type, content in old.get("content", {}).items():
            if (now := new.get("content", {}).get(media_type)) is not None:
                yield from self.of_schemas(content.get("schema", {}), now.get("schema", {}), place)
            else:
                yield f"{place}: No longer {media_type}"

    def of_schemas(self, old, new, place, within=()):
        if (old, new) in within:
            return  # The schema holds itself.
        sendable, readable = self.sent_and_read(
            choices(old, self.old_document), choices(new, self.new_document)
        )
        for sent in sendable:
            outcomes = [
                list(
                    self.of_one_type(*self.sent_and_read(sent, read), place, [*within, (old, new)])
                )
                for read in readable
                if all(read.get(key) in (None, sent.get(key)) for key in ("type", "format"))
            ]
            yield from min(outcomes, key=len, default=[f"{place}: Changed type"])

    def of_one_type(self, old, new, place, within):
        sent, read = self.sent_and_read(old, new)
        if "type" not in read:
            return  # It may be anything.
        if self.of_requests:
            yield from (f"{place}: {fault}" for fault in newly_refused(old, new))
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self.of_schemas(field, fields[name], f"{place}.{name}", within)
            else:
                yield f"{place}.{name}: Removed"
        for name in {*read.get("required", ())} - {*sent.get("required", ())}:
            if name in fields:
                yield f"{place}.{name}: Now {'required' if self.of_requests else 'optional'}"
        for key in ("items", "additionalProperties"):
            if isinstance(read.get(key), dict):
                inner = (s[key] if isinstance(s.get(key), dict) else {} for s in (old, new))
                yield from self.of_schemas(*inner, f"{place}[]", within)


def parameters(operation):
    """As the fields of one object."""
    named = {f"{p['in']}.{p['name']}": p for p in operation.get("parameters", ())}
    return {
        "type": "object",
        "properties": {name: parameter["schema"] for name, parameter in named.items()},
        "required": [name for name, parameter in named.items() if parameter["required"]],
    }


def operations(document):
    return {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def breaks(old_document, new_document):
    """One line for each break."""
    requests = Comparison(old_document, new_document, of_requests=True)
    replies = Comparison(old_document, new_document, of_requests=False)

    def differences(old, new):
        if new.get("security") and not old.get("security"):
            yield "request: Now needs a login"
        yield from requests.of_schemas(parameters(old), parameters(new), "request")
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield "body: Now required"
        yield from requests.of_contents(old_body, new_body, "body")
        for status, reply in old["responses"].items():
            if status in new["responses"]:
                yield from replies.of_contents(reply, new["responses"][status], status)
            else:
                yield f"{status}: Removed"

    found, present = set(), operations(new_document)
    for route, old in operations(old_document).items():
        if route in present:
            found |= {f"{route} {line}" for line in differences(old, present[route])}
        else:
            found.add(f"{route}: Removed")
    return sorted(found)
