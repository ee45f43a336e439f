import importlib
import importlib.util
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from stepwell import limits
from stepwell.documents import ocr
from stepwell.documents.read import read_document
from stepwell.documents.reader import DocumentReader
from stepwell.documents.sizes import check_length
from stepwell.errors import BadInput, TooLarge, Unavailable, UnsupportedFile
from stepwell.workers._process import WorkerFailed
from tests.support.needs import missing
from tests.support.resumes import ROLES, SKILLS, TEXT, photograph, roles, skills, text_as_pdf
from tests.support.servers import wait_until


@pytest.fixture
def reader():
    with closing(DocumentReader()) as reader:
        yield reader


@pytest.fixture
def workers():
    """The processes that this test has started."""
    before = set(psutil.Process().children())
    return lambda: set(psutil.Process().children()) - before


def test_threads_share_a_few_workers_and_each_gets_its_own_file(reader, workers):
    names = [f"Student {letter}" for letter in "ABCDEFGH"]
    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(lambda name: reader.read(name.encode()).text, names))
    assert texts == names
    assert 1 <= len(workers()) <= 2
    reader.close()
    assert not workers()


def test_a_refusal_keeps_its_kind_and_the_worker(reader, workers):
    with pytest.raises(UnsupportedFile, match="RTF"):
        reader.read(rb"{\rtf1 x}")
    first = workers()
    assert roles(reader.read_resume(TEXT.encode())[1]) == ROLES
    assert workers() == first


@pytest.mark.parametrize(
    ("cap", "cause"), [({"seconds": 0.01}, "seconds"), ({"memory_bytes": limits.MB}, "memory")]
)
def test_a_worker_over_its_cap_is_ended(cap, cause, workers):
    with closing(DocumentReader(**cap)) as reader, pytest.raises(TooLarge, match=cause):
        reader.read(text_as_pdf())
    assert not workers()


def test_a_worker_that_dies_is_replaced(reader, workers):
    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(reader.read, TEXT.encode() * 100)
        while not workers():
            time.sleep(0.002)
        workers().pop().kill()
        with pytest.raises(BadInput, match="could not be read"):
            reading.result()
    assert reader.read(b"Asha").text == "Asha"


def test_a_worker_that_cannot_load_a_part_says_which(reader):
    with pytest.raises(Unavailable, match="No module named 'no_such_part'"):
        reader.run(importlib.import_module, "no_such_part")


def test_an_idle_worker_ends(workers):
    with closing(DocumentReader(idle_seconds=0.3)) as reader:
        reader.read(b"Asha")
        deadline = time.monotonic() + 30
        while workers() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not workers()
        assert reader.read(b"Ravi").text == "Ravi"


@pytest.mark.parametrize(("kind", "tilt"), [("PDF", 0), ("JPEG", 1.5)])
def test_a_scan_and_a_tilted_photo_are_read_by_ocr(reader, kind, tilt):
    if not ocr.is_installed():
        missing("the ocr extra")
    document, resume = reader.read_resume(photograph(text_as_pdf(), kind, tilt=tilt))
    assert (resume.basics.name, resume.basics.email) == ("Meera K. Nair", "meera.nair@example.com")
    assert (roles(resume), skills(resume)) == (ROLES, SKILLS)
    assert "scanned" in [warning.code for warning in document.warnings]


@pytest.mark.parametrize("kind", ["PDF", "PNG"])
def test_without_the_extra_a_scan_is_refused_as_a_scan(monkeypatch, kind):
    scan = photograph(text_as_pdf(), kind)
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda n: None if n == "rapidocr" else find(n))
    with pytest.raises(UnsupportedFile, match=r"scan or a photo.*`ocr` extra"):
        read_document(scan)


def test_any_function_runs_in_a_worker_that_gives_way(reader):
    asha = reader.for_student("asha")
    assert asha.run(int, "ff", base=16) == 255
    worker = psutil.Process(asha.run(os.getpid))
    assert worker != psutil.Process()
    if sys.platform == "win32":
        assert worker.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
    else:
        assert worker.nice() > min(psutil.Process().nice(), 18)


def test_a_function_s_refusal_is_raised_and_its_bug_is_not_blamed_on_the_student(reader, capfd):
    with pytest.raises(TooLarge, match="characters"):
        reader.run(check_length, 10**9)
    with pytest.raises(WorkerFailed):
        reader.run(int, "no number")
    logged = capfd.readouterr().err
    assert ("ValueError" in logged, "no number" in logged) == (True, False)


def test_a_function_over_its_cap_is_refused_in_the_caller_s_words(reader):
    hurried = reader.for_student("asha", seconds=0.2, what="This sum", advice="Add less.")
    with pytest.raises(TooLarge, match=r"This sum took more than 0.2 seconds.*Add less"):
        hurried.run(sum, range(10**12))


# Holds its worker until the file `go` appears. The padding makes it large work.
HOLD = "import os, time\nopen(started, 'w').close()\nwhile not os.path.exists(go): time.sleep(0.01)"
LARGE = "x" * 100_000


@pytest.mark.parametrize(
    ("holders", "other_work"),
    [(["asha"] * 20, LARGE), (["asha", "bilal", "chen"], "small")],
    ids=["one student's twenty", "every worker for large work"],
)
def test_large_work_does_not_hold_up_another_student(reader, tmp_path, holders, other_work):
    go = tmp_path / "go"
    with ThreadPoolExecutor(len(holders) + 1) as threads:
        try:
            held = [
                threads.submit(
                    reader.for_student(name).run,
                    exec,
                    HOLD,
                    {"started": str(tmp_path / f"{n}.started"), "go": str(go), "pad": LARGE},
                )
                for n, name in enumerate(holders)
            ]
            running = min(2, len(set(holders)))
            wait_until(lambda: len([*tmp_path.glob("*.started")]) == running)
            other = threads.submit(reader.for_student("ravi").run, len, other_work)
            assert other.result(120) == len(other_work)
            assert len([*tmp_path.glob("*.started")]) == running
        finally:
            go.touch()
        assert [each.result() for each in held] == [None] * len(holders)
