"""What run.py tells a student whose machine cannot have the app or an extra."""

import subprocess
import sys

import pytest

import run
from run import Machine

INTEL_MAC = Machine("macOS", "x86_64", (13, 6), (3, 14))
WINDOWS = Machine("Windows", "x86_64", (), (3, 11))


@pytest.mark.parametrize(
    ("machine", "extras", "words"),
    [
        (WINDOWS._replace(python=(3, 10)), [], "Python 3.11 or later, and this is 3.10"),
        (WINDOWS._replace(chip="aarch64"), [], r"aarch64 Python on Windows.*\(64-bit\)"),
        (WINDOWS._replace(chip="32-bit"), ["ocr"], r"32-bit Python on Windows.*\(64-bit\)"),
        (WINDOWS._replace(python=(3, 15)), ["voice"], "with Python 3.14, or type your answers"),
        (WINDOWS._replace(python=(3, 16)), ["ocr"], "with Python 3.14, or upload a resume"),
        (WINDOWS, ["speech"], "no extra called speech. Choose from: ocr, voice"),
        (INTEL_MAC._replace(release=(12, 7)), [], "Stepwell needs macOS 13 or later. Update"),
        (INTEL_MAC, ["ocr", "voice"], "ocr extra needs macOS 15.*\n.*voice.*with Python 3.13"),
        (Machine("Linux", "x86_64", (), (3, 12)), [], "glibc 2.28 or later. Use one such as"),
        (Machine("FreeBSD", "x86_64", (), (3, 12)), [], "Use 64-bit Windows, macOS or Linux"),
    ],
)
def test_an_obstacle_is_named_with_what_to_do(machine, extras, words):
    with pytest.raises(SystemExit, match=words):
        run.check_machine(machine, extras)


def test_the_app_installs_where_an_extra_cannot(capsys):
    run.check_machine(INTEL_MAC, [])
    run.check_machine(run.this_machine()._replace(python=(3, 11)), [])
    assert capsys.readouterr().err == ""


def test_a_python_newer_than_the_table_is_tried_with_a_warning(capsys):
    run.check_machine(WINDOWS._replace(python=(3, 16)), [])
    assert "untried on Python 3.16" in capsys.readouterr().err


def test_a_refusal_comes_before_anything_is_installed(tmp_path):
    (tmp_path / "run.py").write_bytes((run.ROOT / "run.py").read_bytes())
    done = subprocess.run([sys.executable, "run.py", "add", "ocrr"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert [path.name for path in tmp_path.iterdir()] == ["run.py"]
