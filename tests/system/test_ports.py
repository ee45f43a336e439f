import subprocess
import sys
from pathlib import Path

from tests.support.ports import free_port


def test_a_port_whose_server_has_not_started_is_not_given_to_another_process():
    script = f"from tests.support.ports import claim; claim({free_port()})"
    other = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert "OSError" in other.stderr
