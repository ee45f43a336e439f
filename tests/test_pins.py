"""The pins agree with the ranges that they came from. `python run.py pin` writes them again."""

import itertools
import json
import re

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from scripts.pin import lines, ranges

each_file = pytest.mark.parametrize("file", ranges(), ids=lambda file: file.name)

NAMES = {
    "Windows": ("win32", "Windows"),
    "macOS": ("darwin", "Darwin"),
    "Linux": ("linux", "Linux"),
}
CHIPS = {("Windows", "x86_64"): "AMD64", ("macOS", "aarch64"): "arm64"}


def machines():
    minors = range(run.OLDEST_PYTHON[1], run.NEWEST_PYTHON[1] + 1)
    for (system, chip), minor in itertools.product(run.WHEELS, minors):
        yield {
            "sys_platform": NAMES[system][0],
            "platform_system": NAMES[system][1],
            "platform_machine": CHIPS.get((system, chip), chip),
            "python_version": f"3.{minor}",
            "python_full_version": f"3.{minor}.0",
        }


def applying(requirements, machine):
    return [each for each in requirements if not each.marker or each.marker.evaluate(machine)]


@each_file
def test_on_every_machine_each_range_has_one_pin_and_allows_it(file):
    pins, wanted = [*map(Requirement, lines(file))], [*map(Requirement, ranges()[file])]
    for machine in machines():
        here = applying(pins, machine)
        versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in here}
        assert len(versions) == len(here), machine
        for each in applying(wanted, machine):
            version = versions.get(canonicalize_name(each.name))
            assert version and version in each.specifier, f"{each}: run `python run.py pin`"


@each_file
def test_a_pin_is_one_exact_version_and_names_no_host(file):
    exact = re.compile(r"[a-z0-9-]+==[\w.]+( ; [\w .'<>=!()*]+)?")
    assert [line for line in lines(file) if not exact.fullmatch(line)] == []
    assert "://" not in file.read_text(encoding="utf-8")


def test_the_web_apps_packages_are_locked_and_name_no_host():
    package = json.loads((run.ROOT / "web/package.json").read_text(encoding="utf-8"))
    text = (run.ROOT / "web/deno.lock").read_text(encoding="utf-8")
    locked = {
        name.removeprefix("npm:").rpartition("@")[0] for name in json.loads(text)["specifiers"]
    }
    assert locked == {*package["dependencies"], *package["devDependencies"]}
    assert "://" not in text


def test_run_py_can_tell_whether_each_extra_is_installed():
    assert set(run.SIGN_OF) == set(run.WITHOUT)
    pinned = {line.partition("==")[0] for line in lines(run.ROOT / run.PINS)}
    assert set(map(canonicalize_name, run.SIGN_OF.values())) <= pinned
