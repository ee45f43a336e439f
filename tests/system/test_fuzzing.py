"""Requests generated from the OpenAPI document, valid and not, never cause a 5xx."""

import hypothesis
import schemathesis
from schemathesis.checks import not_a_server_error

from tests.support.gaps import analyse
from tests.support.practice import NOTHING_PASSES, submit
from tests.support.servers import ok

EXAMPLES_A_ROUTE = 12


def fuzz(operation, cookies):
    modes = (schemathesis.GenerationMode.POSITIVE, schemathesis.GenerationMode.NEGATIVE)

    @hypothesis.settings(max_examples=EXAMPLES_A_ROUTE, phases=[hypothesis.Phase.generate])
    @hypothesis.given(
        hypothesis.strategies.one_of([operation.as_strategy(generation_mode=m) for m in modes])
    )
    def send(case):
        case.cookies = cookies
        case.call_and_validate(checks=[not_a_server_error])

    send()


def test_no_generated_request_causes_a_server_error(start_app):
    app = start_app(rate_limits=False)
    student = app.student()
    ok(analyse(student))
    submit(student, NOTHING_PASSES)
    schema = schemathesis.openapi.from_url(f"{app.url}/openapi.json")
    for operation in schema.exclude(path="/api/logout").get_all_operations():
        fuzz(operation.ok(), dict(student.cookies))
    assert ok(student.get("/api/me"))["username"] == "asha"
