"""Tries every route of the OpenAPI document signed out and as another student."""

import json
import re

from stepwell.server.app import create_api
from tests.support.gaps import analyse
from tests.support.history import CANARY, everything_stored, live_a_full_life
from tests.support.servers import ok

OPEN_TO_ANYONE = re.compile(
    r"/healthz|/metrics|/\.well-known/.*|/api/(me|signup|login|logout|public/.*)"
)


def operations():
    document = create_api().openapi()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation, document["components"]["schemas"]


def example(schema, schemas, name, foreign_id):
    """A valid value, with the other student's id wherever an id is asked for."""
    if "$ref" in schema:
        return example(schemas[schema["$ref"].rsplit("/", 1)[1]], schemas, name, foreign_id)
    if "anyOf" in schema:
        return example(schema["anyOf"][0], schemas, name, foreign_id)
    if "enum" in schema or "const" in schema:
        return schema.get("const") or schema["enum"][0]
    if schema.get("type") == "object":
        return {
            key: example(field, schemas, key, foreign_id)
            for key, field in schema.get("properties", {}).items()
            if key in schema.get("required", ()) or is_id(key) or key in ("q_num", "answer")
        }
    if name == "problem_id":
        return "two_sum"
    if is_id(name):
        return foreign_id
    plain = {"string": "Python", "integer": 1, "number": 1, "boolean": True, "array": []}
    return plain.get(schema.get("type"))


def is_id(name):
    return name == "id" or name.endswith("_id")


def request_for(method, path, operation, schemas, foreign_id):
    values = {
        (p["in"], p["name"]): example(p["schema"], schemas, p["name"], foreign_id)
        for p in operation.get("parameters", ())
        if p["required"] or is_id(p["name"])
    }
    request = {
        "method": method,
        "url": re.sub(r"\{(\w+)\}", lambda name: str(values["path", name[1]]), path),
        "params": {name: value for (place, name), value in values.items() if place == "query"},
    }
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        request["json"] = example(body["schema"], schemas, "", foreign_id)
    return request


def one_id_of_each_kind(export):
    groups = [*export["tables"].values(), export["events"], [export["student"]]]
    ids = {row["id"] for rows in groups for row in rows[-1:] if "id" in row}
    return ids | {event["id"] for event in {e["kind"]: e for e in export["events"]}.values()}


def test_no_route_shows_or_changes_a_students_data_for_anyone_else(start_app):
    app = start_app(rate_limits=False)
    asha = app.student("asha")
    live_a_full_life(app, asha)
    before = everything_stored(asha)
    ids, name = one_id_of_each_kind(before), before["student"]["name"]
    assert CANARY in json.dumps(before) and len(ids) > 10

    stranger, ravi = app.visitor(), app.student("ravi")
    ok(analyse(ravi, resume=b"Ravi Kumar\nravi@example.org\n\nSkills\nJava\n"))
    tried = set()
    for method, path, operation, schemas in operations():
        for foreign_id in sorted(ids):
            request = request_for(method, path, operation, schemas, foreign_id)
            if path in ("/api/logout", "/api/analyze-sample") or repr(request) in tried:
                continue  # These two would end Ravi's login, or give him the same sample resume.
            tried.add(repr(request))
            signed_out, as_ravi = stranger.request(**request), ravi.request(**request)
            if not OPEN_TO_ANYONE.fullmatch(path):
                assert signed_out.status_code == 401, request
                assert as_ravi.status_code != 401, request
            assert as_ravi.status_code != 500, request
            for reply in (signed_out.text, as_ravi.text):
                leaked = [s for s in (CANARY, name, *ids - {foreign_id}) if s in reply]
                assert leaked == [], request
            # Whoever holds a badge may ask whether it has been revoked.
            if foreign_id in request["url"] and method != "DELETE" and not path.endswith("/status"):
                assert not as_ravi.is_success, request
    assert stranger.post("/api/analyze-sample").status_code == 401
    assert everything_stored(asha) == before
