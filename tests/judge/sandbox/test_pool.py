import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from stepwell.errors import Unavailable
from stepwell.judge.judge import Judge
from stepwell.judge.sandbox.image import CompiledImage
from stepwell.judge.sandbox.pool import Pool
from stepwell.judge.steps import Program
from tests.support.problems import spin
from tests.support.servers import wait_until


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def own_judge(cache):
    with closing(Judge(cache, workers=1)) as judge:
        yield judge


def test_a_worker_killed_while_idle_is_replaced(own_judge):
    own_judge.output_of("")
    (first,) = own_judge.pool.pids
    psutil.Process(first).kill()
    assert own_judge.output_of("print(1)") == "1\n"
    assert first not in own_judge.pool.pids


def test_a_worker_killed_during_a_judgement_costs_no_verdict(own_judge):
    with own_judge.pool.turn("") as sandbox:
        Program("").run(sandbox, [])
        psutil.Process(sandbox.worker.pid).kill()
        loaded, _ = Program("print(2)").run(sandbox, [], keep_output=True)
    assert loaded.reply.output == "2\n"


def test_the_kill_timer_ends_a_run_without_giving_a_verdict(cache):
    with closing(Pool(CompiledImage(cache), size=1, seconds=0.2)) as pool:
        with pytest.raises(Unavailable, match="no verdict"), pool.turn("") as sandbox:
            spin(sandbox)
        assert pool.pids == []


def test_a_worker_swollen_by_deep_recursion_is_not_kept(own_judge):
    own_judge.output_of("h = None\nfor i in range(200_000): h = [h]\nh = None")
    own_judge.output_of("def f(): f()\ntry: f()\nexcept RecursionError: pass")
    most = (170 if sys.platform == "win32" else 80) << 20
    assert all(psutil.Process(pid).memory_info().rss < most for pid in own_judge.pool.pids)


def test_an_ordinary_worker_is_kept_and_is_the_process_that_is_measured(own_judge):
    own_judge.output_of("")
    (first,) = own_judge.pool.pids
    own_judge.output_of("")
    assert own_judge.pool.pids == [first]
    assert psutil.Process(first).children() == []


def test_a_worker_that_dies_at_start_is_quoted(tmp_path, monkeypatch, caplog):
    noise = "import sys; print('noise' * 100_000, file=sys.stderr)"
    (tmp_path / "wasmtime.py").write_text(f"{noise}\nraise OSError('no library for this chip')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(Unavailable, match='status 1, saying "OSError: no library for this chip"'):
        CompiledImage(tmp_path).start_worker()
    assert 'wasmtime.py", line 2' in caplog.text
    assert len(caplog.text) < 20_000


def test_a_worker_that_dies_at_start_without_a_word_gives_its_status(tmp_path, monkeypatch):
    (tmp_path / "wasmtime.py").write_text("import os; os._exit(7)")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(Unavailable, match=r"it stopped with status 7\.$"):
        CompiledImage(tmp_path).start_worker()


def test_a_busy_worker_dies_with_its_parent(cache, pytestconfig):
    script = f"""
import sys
sys.path.insert(0, {str(pytestconfig.rootpath)!r})
from pathlib import Path
from stepwell.judge.judge import Judge
from tests.support.problems import spin
judge = Judge(Path({str(cache)!r}), workers=1)
judge.output_of("")
print(judge.pool.pids[0], flush=True)
with judge.pool.turn("") as sandbox:
    spin(sandbox)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        try:
            worker = psutil.Process(int(parent.stdout.readline()))
            before = worker.cpu_times().user
            wait_until(lambda: worker.cpu_times().user > before + 0.05)
        finally:
            parent.kill()
    assert wait_until(lambda: is_gone(worker))


def test_closing_ends_the_workers_and_refuses_further_runs(own_judge):
    own_judge.output_of("")
    worker = psutil.Process(own_judge.pool.pids[0])
    own_judge.close()
    assert is_gone(worker)
    with pytest.raises(Unavailable, match="shutting down"):
        own_judge.output_of("")


def test_a_missing_image_says_how_to_build_it(tmp_path):
    with pytest.raises(Unavailable, match=r"image is missing.*build_sandbox\.py"):
        CompiledImage(tmp_path, image=tmp_path / "nothing").start_worker()


def test_a_cache_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(Unavailable, match="STEPWELL_CACHE"):
        CompiledImage(tmp_path / "file").start_worker()


def test_runs_wait_for_one_shared_compile_that_replaces_a_damaged_cache(judge, tmp_path):
    judge.output_of("")
    folder = tmp_path / "sandbox"
    folder.mkdir(mode=0o700)
    damaged = folder / judge.image.path.name
    with judge.image.path.open("rb") as whole:
        damaged.write_bytes(whole.read(100_000))
    with closing(Judge(tmp_path)) as one, closing(Judge(tmp_path)) as other:
        one.warm_up()
        with ThreadPoolExecutor() as threads:
            printed = list(threads.map(lambda each: each.output_of("print(3)"), [one, other]))
    assert printed == ["3\n", "3\n"]
    assert [path.name for path in folder.glob("*.cwasm")] == [damaged.name]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")
def test_it_runs_within_2_gb_of_address_space(cache):
    script = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
from pathlib import Path
from stepwell.judge.judge import Judge
print(Judge(Path({str(cache)!r})).output_of("print(len(bytearray(100 << 20)))"), end="")
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{100 << 20}\n"
