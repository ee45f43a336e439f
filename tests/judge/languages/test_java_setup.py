"""Finding a JDK, and preparing for it."""

import sys
from contextlib import closing

import pytest

from stepwell.errors import Unavailable
from stepwell.judge._language import Machine
from stepwell.judge.languages.java import _jdk
from stepwell.judge.languages.java._jdk import find_jdk
from stepwell.judge.languages.java._language import Java
from tests.support.java import PROGRAM, answers, needs_jdk


@pytest.fixture
def bare_computer(tmp_path, monkeypatch):
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "on_path" / "bin"))
    monkeypatch.setattr(_jdk, "usual_folders", lambda: [(tmp_path, ("usual/*",))])
    return tmp_path


def install(home, version, programs=("java", "javac")):
    (home / "bin").mkdir(parents=True)
    for name in programs:
        (home / "bin" / name).touch()
        (home / "bin" / f"{name}.exe").touch()
    if version:
        (home / "release").write_text(f'IMPLEMENTOR="X"\nJAVA_VERSION="{version}"\n')
    return home.resolve()


@pytest.mark.parametrize(
    ("version", "programs", "words"),
    [
        (None, (), "No JDK was found"),
        ("21.0.2", ("java",), "a Java 21 runtime (a JRE), which has no compiler"),
        ("1.8.0_392", ("java", "javac"), "version 8, which is too old"),
        ("11.0.2", ("java", "javac"), "version 11, which is too old"),
    ],
)
def test_what_is_wrong_is_said_and_a_new_jdk_is_noticed(bare_computer, version, programs, words):
    install(bare_computer / "on_path", version, programs)
    java = Java(Machine(bare_computer / "cache"))
    assert java.readiness().state == "unavailable"
    assert words in java.readiness().message
    install(bare_computer / "usual" / "jdk-17", "17")
    assert java.readiness().state == "unprepared"


@pytest.mark.parametrize(
    ("platform", "words"),
    [("win32", "winget install"), ("linux", "apt install"), ("darwin", "placeholder.*brew")],
)
def test_each_system_is_told_its_own_way_to_get_one(bare_computer, monkeypatch, platform, words):
    stub = install(bare_computer / "on_path", None) / "bin" / "java"
    monkeypatch.setattr(_jdk, "_MAC_STUB", stub)
    with pytest.raises(Unavailable, match=words), monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        find_jdk()


def test_java_home_comes_first_and_then_the_path(bare_computer, monkeypatch):
    install(bare_computer / "usual" / "jdk-25", "25")
    on_path = install(bare_computer / "on_path", "21")
    monkeypatch.setenv("JAVA_HOME", str(bare_computer / "named"))
    assert find_jdk().home == on_path
    named = install(bare_computer / "named", "17")
    assert find_jdk().home == named


def test_a_jdk_that_does_not_run_is_reported(bare_computer):
    install(bare_computer / "on_path", "21")
    with pytest.raises(Unavailable, match="does not work"):
        Java(Machine(bare_computer / "cache")).prepare()


def test_a_damaged_harness_is_built_again_in_a_folder_of_any_name(tmp_path):
    needs_jdk()
    with closing(Machine(tmp_path / "José's cache")) as machine:
        java = Java(machine)
        java.prepare()
        assert java.readiness().state == "ready"
        (jar,) = machine.cache.rglob("*.jar")
        jar.write_bytes(jar.read_bytes().replace(b"StackMapTable", b"StackMapTablf"))
        java.prepare()
        assert answers(java, PROGRAM, "void main() { System.out.print(1); }", "") == ["1"]
