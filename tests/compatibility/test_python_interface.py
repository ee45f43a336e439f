"""A program that imports a release keeps working. Enter a name that moves in `stepwell/_moved.py`.

`python -m tests.compatibility.test_python_interface` prints one line for each break.
"""

import sys
from importlib import import_module
from pathlib import Path

import pytest

import stepwell
from stepwell._moved import MOVED
from tests.compatibility.python_interface import breaks, describe, modules_of
from tests.compatibility.record_release import RELEASES, recorded_releases


def record_of(release):
    return (RELEASES / release / "python.txt").read_text(encoding="utf-8")


def breaks_since(release):
    return breaks(record_of(release), Path(stepwell.__file__).parent, MOVED)


@pytest.mark.parametrize("release", recorded_releases())
def test_every_python_name_of_a_release_can_be_used_as_it_was(release):
    if found := breaks_since(release):
        pytest.fail("\n".join([__doc__, *found]), pytrace=False)


@pytest.mark.parametrize("release", recorded_releases())
def test_every_python_name_of_a_release_really_imports(release):
    """Griffe only reads the source, so it takes the table of moved names on trust."""
    for path, old in modules_of(record_of(release)):
        module = import_module(path)
        assert [name for name in old.members if not hasattr(module, name)] == [], path


IMPORTS = """
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple
from pydantic import BaseModel, Field
"""


@pytest.fixture
def compare(tmp_path):
    """Takes two versions of a package, each as its modules' sources or as that of module `m`."""

    def package(version, modules):
        folder = tmp_path / version / "p"
        folder.mkdir(parents=True)
        modules = {"m": modules} if isinstance(modules, str) else modules
        for name, source in {"__init__": "", **modules}.items():
            (folder / f"{name}.py").write_text(IMPORTS + source, encoding="utf-8")
        return folder

    def compare(old, new, moved=None):
        return breaks(describe(package("old", old)), package("new", new), moved or {})

    return compare


F = "def f({}): ...".format
METHOD = "class C:\n def {}: ...".format
DATACLASS = "@dataclass\nclass C: {}".format
TUPLE = "class C(NamedTuple): {}".format
MODEL = "class C(BaseModel): {}".format
SUBMODEL = "class _B(BaseModel): {}\nclass C(_B): ...".format
HEIR = "class _B:\n def {}: ...\nclass C(_B): ...".format
GONE, REQUIRED = "Public object was removed", "Parameter is now required"
ADDED, SHIFTED = "Parameter was added as required", "Positional parameter was moved"


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("", {}, "p.m: Module was removed"),
        (F(""), "", f"p.m.f: {GONE}"),
        ("A, B = 1, 2", "A = 1", f"p.m.B: {GONE}"),
        ("from os import sep\n__all__ = ['sep']", "", f"p.m.sep: {GONE}"),
        ("sep = 1", "if TYPE_CHECKING:\n from os import sep", f"p.m.sep: {GONE}"),
        (F(""), "f = 1", "p.m.f: Public object points to a different kind of object"),
        (F(""), "async " + F(""), "p.m.f: Changed between def and async def"),
        (F("a, b"), F("a"), "p.m.f(b): Parameter was removed"),
        (F("a"), F("b"), "p.m.f(a): Parameter was removed"),
        (F("a, b"), F("b, a"), f"p.m.f(a): {SHIFTED}"),
        (F("a"), F("a, b"), f"p.m.f(b): {ADDED}"),
        (F("a=1"), F("a"), f"p.m.f(a): {REQUIRED}"),
        (F("a=1"), F("a=2"), "p.m.f(a): Parameter default was changed"),
        (F("a"), F("*, a"), "p.m.f(a): Parameter kind was changed"),
        (F("a"), F("a, /"), "p.m.f(a): Parameter kind was changed"),
        (METHOD("go(self)"), "class C: ...", f"p.m.C.go: {GONE}"),
        (METHOD("__call__(self)"), "class C: ...", f"p.m.C.__call__: {GONE}"),
        (HEIR("go(self)"), HEIR("run(self)"), f"p.m.C.go: {GONE}"),
        (HEIR("go(self)"), HEIR("go(self, a)"), f"p.m.C.go(a): {ADDED}"),
        ("class C:\n def __init__(self): self.a, self.b = P", "class C: a = 1", f"p.m.C.b: {GONE}"),
        ("class C: ...", METHOD("__init__(self, a)"), f"p.m.C.__init__(a): {ADDED}"),
        ("class C(KeyError): ...", "class C: ...", "p.m.C(KeyError): Base class was removed"),
        (DATACLASS("a: int; b: int"), DATACLASS("b: int; a: int"), f"p.m.C.__init__(a): {SHIFTED}"),
        (DATACLASS("a: int"), DATACLASS("a: int; b: int"), f"p.m.C.__init__(b): {ADDED}"),
        (TUPLE("a: int; b: int"), TUPLE("b: int; a: int"), f"p.m.C.__init__(a): {SHIFTED}"),
        (TUPLE("a: int = 1"), TUPLE("a: int"), f"p.m.C.__init__(a): {REQUIRED}"),
        (MODEL("a: int; b: int"), MODEL("a: int"), f"p.m.C.b: {GONE}"),
        (MODEL("a: int = 1"), MODEL("a: int = Field(gt=0)"), f"p.m.C.__init__(a): {REQUIRED}"),
        (SUBMODEL("a: int"), SUBMODEL("a: int; b: int"), f"p.m.C.__init__(b): {ADDED}"),
    ],
)
def test_a_break_is_found(compare, old, new, line):
    assert line in compare(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LIMIT = 1", "LIMIT = 2"),
        ("import json\nfrom os import sep\n_own = 1", ""),
        ({"_own": F("")}, {}),
        (F("a: int, b=1"), F("a: float, b=ONE, c=2")),
        (F("a"), {"m": "from p.n import f", "n": F("a")}),
        (METHOD("go(self)"), HEIR("go(self)")),
        ("class C: a = 1", "class C:\n @property\n def a(self): ..."),
        (MODEL("a: int; b: int"), SUBMODEL("b: int; a: int")),
        (MODEL("a: int"), MODEL("a: int; b: list = Field(default_factory=list); c: ClassVar[int]")),
    ],
)
def test_a_change_that_no_caller_notices_passes(compare, old, new):
    assert compare(old, new) == []


MOVES = pytest.mark.parametrize(
    "moved", [{"m": {"f": "_n:f"}}, {"m": "_n"}, {"m": "gone", "gone": {"f": "_n:f"}}], ids=str
)


@MOVES
def test_a_moved_name_counts_as_present(compare, moved):
    assert compare(F("a"), {"_n": F("a")}, moved) == []


@MOVES
def test_a_moved_name_is_compared_at_its_new_place(compare, moved):
    assert compare(F("a"), {"_n": F("a, b")}, moved) == [f"p.m.f(b): {ADDED}"]


@MOVES
def test_a_name_is_not_moved_by_saying_so(compare, moved):
    assert compare(F("a"), {"_n": ""}, moved) == [f"p.m.f: {GONE}"]


def test_a_name_may_be_changed_as_it_moves(compare):
    assert compare(F("a"), {"_n": "def g(a): ..."}, {"m": {"f": "_n:g"}}) == []


if __name__ == "__main__":
    lines = sorted({line for release in recorded_releases() for line in breaks_since(release)})
    print("\n".join(lines) or "No breaks.")
    sys.exit(bool(lines))
