"""Routes only translate HTTP, so that a command or another program can call the same actions."""

import ast
import inspect
import itertools
import re

import pytest
from fastapi.routing import iter_route_contexts

from stepwell.server.app import create_api

ROUTES = list(iter_route_contexts(create_api().routes))
# What a handler may ask of the services itself. Anything else belongs in an action.
HARMLESS = re.compile(r"services\.(settings|now|llm\.available)\b")


def work_done_in(source):
    statements = [
        ast.unparse(node)
        for node in ast.parse(source).body
        if not isinstance(node, ast.Import | ast.ImportFrom)
    ]
    return re.findall(r"\bservices\.\w+", HARMLESS.sub("", "\n".join(statements)))


def test_no_feature_does_its_work_in_a_route():
    modules = {inspect.getmodule(route.endpoint) for route in ROUTES}
    features = [module for module in modules if ".server." not in module.__name__]
    assert len(features) > 20
    found = {module.__name__: work_done_in(inspect.getsource(module)) for module in features}
    assert {name: parts for name, parts in found.items() if parts} == {}


@pytest.mark.parametrize(
    "work", ["services.memories.read(id)", "services.rate_limit(R, id)", "services.llm.ask()"]
)
def test_work_in_a_route_is_noticed(work):
    assert work_done_in(work)


def could_be_one_address(path, other):
    steps, others = path.split("/"), other.split("/")
    return len(steps) == len(others) and all(
        one == two or "{" in one + two for one, two in zip(steps, others, strict=True)
    )


def test_no_request_fits_two_routes_so_their_order_does_not_matter():
    assert could_be_one_address("/api/jobs/{job_id}", "/api/jobs/saved")
    assert [
        (one.path, other.path)
        for one, other in itertools.combinations(ROUTES, 2)
        if one.methods & other.methods and could_be_one_address(one.path, other.path)
    ] == []
