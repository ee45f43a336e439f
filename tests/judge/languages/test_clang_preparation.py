"""Preparing the compiler: once, in the open, and whatever befalls the cache."""

import os
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from stepwell.errors import Unavailable
from stepwell.judge._language import Machine
from stepwell.judge.languages.c._language import C
from stepwell.judge.languages.clang import _engines, _sysroot, _toolchain
from stepwell.judge.languages.clang._layout import Layout
from stepwell.judge.languages.clang._preparation import Preparation
from stepwell.judge.languages.cpp._language import Cpp
from tests.support.clang import printed_by

HELLO = '#include <stdio.h>\nint main() { puts("hello"); }'


@pytest.fixture
def machine(tmp_path):
    with closing(Machine(tmp_path / "Ámbar's cache")) as machine:
        yield machine


@pytest.fixture
def translations(judge, cache, monkeypatch):
    """In place of half a minute's work, each takes a copy of what this computer already has."""
    judge.languages.named("c").prepare()
    made = []

    def copy(self, target, *, background):
        made.append((target.name, background))
        source = Layout(cache).best_compiler
        try:
            os.link(source, target.with_name(source.name))
        except FileExistsError:
            pass
        except OSError:
            shutil.copy(source, target.with_name(source.name))

    monkeypatch.setattr(Preparation, "_translate", copy)
    return made


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_it_is_done_once_and_c_does_not_wait_for_cpp(machine, translations, monkeypatch):
    unpacked, unpack = [], _sysroot.unpack
    monkeypatch.setattr(_sysroot, "unpack", lambda path: (unpacked.append(path), unpack(path)))
    assert C(machine).readiness().state == "unprepared"
    assert not machine.cache.exists()
    with closing(Machine(machine.cache)) as other, ThreadPoolExecutor() as threads:
        list(threads.map(C.prepare, [C(machine), C(machine), C(other)]))
    assert (len(translations), len(unpacked)) == (1, 1)
    assert (C(machine).readiness().state, Cpp(machine).readiness().state) == ("ready", "unprepared")
    assert printed_by(C(machine), HELLO) == "hello\n"


def test_progress_shows_in_other_processes_and_closing_stops_the_work(machine):
    before = set(psutil.Process().children())
    with closing(Machine(machine.cache)) as other, ThreadPoolExecutor() as threads:
        watched = Cpp(other)
        preparing = threads.submit(Cpp(machine).prepare)
        wait_until(lambda: watched.readiness().state == "preparing")
        first = watched.readiness()
        wait_until(lambda: watched.readiness().progress > first.progress + 0.1)
        assert first.message.endswith("(step 1 of 3).")
        machine.close()
        with pytest.raises(Unavailable):
            preparing.result(timeout=60)
        assert watched.readiness().state == "unprepared"
    assert set(psutil.Process().children()) <= before


def test_what_a_killed_process_left_is_not_trusted(machine, translations):
    layout = Layout(machine.cache)
    layout.root.mkdir(mode=0o700, parents=True)
    (layout.library / "built").mkdir(parents=True)
    (layout.library / "built/system.o").write_bytes(b"half")
    (layout.root / "compiler.began").touch()
    assert C(machine).readiness().state == "unprepared"
    assert printed_by(C(machine), HELLO) == "hello\n"


def test_a_damaged_cache_is_mended_and_the_student_is_not_blamed(machine, translations):
    c, layout = C(machine), Layout(machine.cache)
    c.prepare()
    (layout.library / "include/wasm32-wasip1/stdio.h").unlink()
    assert printed_by(c, HELLO) == "hello\n"
    shutil.rmtree(machine.cache)
    assert printed_by(c, HELLO) == "hello\n"
    machine.close()
    compiler = layout.best_compiler
    compiler.unlink()
    compiler.write_bytes(b"made for another processor")
    with closing(Machine(machine.cache)) as restarted:
        assert printed_by(C(restarted), HELLO) == "hello\n"
    assert len(translations) == 3


def test_a_long_lived_process_optimises_the_compiler_behind(machine, monkeypatch):
    monkeypatch.setattr(_toolchain, "_OPTIMISE_AFTER_SECONDS", 0.05)
    monkeypatch.setattr(_toolchain, "_OPTIMISE_MEMORY_BYTES", 0)
    monkeypatch.setattr(Preparation, "_make_library", lambda self, dialect, done: done.touch())
    asked = threading.Event()

    def translate(self, target, *, background):
        target.touch()
        if background:
            asked.set()

    monkeypatch.setattr(Preparation, "_translate", translate)
    layout = Layout(machine.cache)
    C(machine).prepare()
    assert asked.wait(60)
    wait_until(lambda: not layout.quickly_made.exists())
    assert layout.best_compiler == layout.optimised


def test_machine_code_loads_without_keeping_its_file_as_on_windows(tmp_path):
    engine, path = _engines.program_engine(2**20), tmp_path / "small é.cwasm"
    _engines.save(_engines.Module(engine, '(module (func (export "here")))'), path)
    module = _engines.load_copy(engine, path)
    path.unlink()
    assert [each.name for each in module.exports] == ["here"]


def test_a_missing_compiler_is_reported(machine, monkeypatch, tmp_path):
    monkeypatch.setattr(_toolchain, "COMPILER", tmp_path / "absent")
    assert C(machine).readiness().state == "unavailable"
    with pytest.raises(Unavailable, match="Install Stepwell again"):
        C(machine).prepare()
