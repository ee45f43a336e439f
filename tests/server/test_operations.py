import json
import logging
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from stepwell.server.logs import JsonLines
from tests.support.commands import stepwell
from tests.support.gaps import analyse
from tests.support.practice import submit
from tests.support.servers import ok, wait_until


def test_logs_and_metrics_name_routes_and_hold_no_student_text(start_server):
    server = start_server()
    student = server.student("canary-user")
    ok(analyse(student, "Canary Labs\nRequirements\n- Python"))
    student.get("/api/targets/canary-id", params={"q": "canary"})
    student.get("/canary")
    metrics = student.get("/metrics").text
    server.stop()
    lines = [json.loads(line) for line in server.log.splitlines()[1:]]
    assert ("/api/targets/{target_id}", 404) in [(n.get("route"), n.get("status")) for n in lines]
    assert 'stepwell_requests_total{method="POST",route="/api/signup",status="200"} 1' in metrics
    assert "canary" not in (server.log + metrics).lower()


def test_a_logged_error_keeps_its_type_and_place_but_not_its_words():
    with pytest.raises(ValueError, match="canary") as raised:
        int("canary")
    fault = (raised.type, raised.value, raised.tb)
    record = logging.LogRecord("library", logging.ERROR, "", 1, "Failed on %s", ("canary",), fault)
    line = JsonLines().format(record)
    assert "canary" not in line
    assert json.loads(line)["error"] == "ValueError"
    assert "test_operations.py" in json.loads(line)["stack"][-1]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
def test_a_request_in_flight_is_answered_before_shutdown(start_server):
    server = start_server()
    student = server.student()
    with ThreadPoolExecutor(1) as pool:
        judged = pool.submit(submit, student, "def two_sum(nums, target):\n    while True: pass")
        watcher = server.visitor()
        wait_until(lambda: judged.done() or "in_flight 2" in watcher.get("/metrics").text)
        server.stop()
        assert judged.result()["verdict"] == "too_slow"


def test_a_taken_port_or_a_wrong_setting_is_named(app):
    taken = stepwell("serve", "--port", app.port)
    assert (taken.status, "--port" in taken.stderr) == (2, True)
    wrong = stepwell("serve", env={"STEPWELL_SIGNUP": "maybe"})
    assert (wrong.status, "STEPWELL_SIGNUP" in wrong.stderr) == (2, True)
