"""A student's laptop, in folders with spaces and non-ASCII letters. CI also runs it on Windows."""

import re
import shutil
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from stepwell.documents.read import read_document
from tests.support.commands import stepwell
from tests.support.evolving import address, evolve
from tests.support.gaps import POSTING, SAMPLE_RESUME, analyse
from tests.support.laptop import assert_ctrl_c_lets_a_run_finish, served_by
from tests.support.practice import CORRECT, submit
from tests.support.servers import ok, wait_until
from tests.support.terminal import Terminal

# The second word is in no Windows code page.
NAME = "Zoë शर्मा"
# As a student has it. Python then uses the machine's own encoding.
PLAIN = {"PYTHONUTF8": "0"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, _own_environment):
    folder = tmp_path / f"{NAME}'s files"
    (folder / "temp").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("STEPWELL_HOME", str(folder / "my data"))
    monkeypatch.setenv("TMPDIR", str(folder / "temp"))
    return folder


@pytest.fixture
def serving():
    with served_by(sys.executable, "-m", "stepwell") as served:
        yield served


def test_gap_judge_and_render_from_the_command_line(folder):
    resume, posting, code = (folder / f"{NAME} {end}" for end in ("cv.txt", "job.txt", "a.py"))
    resume.write_text("Zoë Dvořák\nzoe@example.org\n\nSkills\nPython, SQL\n", encoding="utf-8")
    posting.write_text(POSTING, encoding="utf-8")
    code.write_text(f"# {NAME}\n{CORRECT}", encoding="utf-8")

    [report] = stepwell("gap", resume, posting, "--json", env=PLAIN).rows
    assert (report["name"], report["skills_missing"]) == ("Zoë Dvořák", ["Docker"])
    [judged] = stepwell("judge", "two_sum", code, "--json", env=PLAIN).rows
    assert (judged["file"], judged["verdict"]) == (str(code), "accepted")

    # What `>` makes of it in Windows PowerShell.
    read = stepwell("resume", "read", resume, "--json", env=PLAIN).stdout
    Path(f"{NAME}.json").write_text(read, encoding="utf-16")
    assert stepwell("resume", "render", f"{NAME}.json", "--json", env=PLAIN).status == 0
    assert "Zoë Dvořák" in read_document(Path(f"{NAME}.pdf").read_bytes()).text

    for words, args in [
        ("Docker", ["gap", resume, posting]),
        ("Accepted", ["judge", "two_sum", code]),
    ]:
        with closing(Terminal(sys.executable, "-m", "stepwell", *args)) as terminal:
            assert (terminal.wait(), words in terminal.printed) == (0, True), terminal.printed


def test_c_cpp_and_javascript_need_nothing_installed(folder):
    solutions = Path(__file__).parents[1] / "judge/solutions"
    files = [shutil.copy(solutions / f"bill_total.{end}", folder) for end in ("c", "js")]
    crash = folder / f"{NAME}.cpp"
    code = f"// {NAME}\n#include <bits/stdc++.h>\nint main() {{ return std::vector<int>()[2]; }}"
    crash.write_text(code, encoding="utf-8-sig", newline="\r\n")
    rows = stepwell("judge", "bill_total", *files, crash, "--json", env=PLAIN).rows
    assert [row["verdict"] for row in rows] == ["accepted", "accepted", "error"]
    assert (rows[-1]["error"]["type"], rows[-1]["error"]["line"]) == ("IndexError", 3)


def test_the_app_serves_a_student_and_a_backup_brings_their_work_back(serving, folder):
    _, student = serving
    types = {".js": "text/javascript", ".css": "text/css"}
    files = re.findall(r'"(/assets/[^"]+(\.js|\.css))"', student.get("/").text)
    assert {end for _, end in files} == set(types)
    for path, end in files:
        assert student.get(path).headers["content-type"].startswith(types[end])

    report = ok(analyse(student, resume=SAMPLE_RESUME.read_bytes()))
    assert (report["name"], "Docker" in report["skills_missing"]) == ("Meera Iyer", True)
    assert submit(student, CORRECT)["verdict"] == "accepted"
    pdf = f"{address(evolve(student, report['target_id']))}/files/pdf"
    assert "Meera Iyer" in read_document(student.get(pdf).content).text

    backup = folder / f"{NAME}.backup"
    assert stepwell("backup", backup, "--json", env=PLAIN).rows[0]["students"] == 1
    ok(student.request("DELETE", pdf.removesuffix("/files/pdf")))
    assert student.get(pdf).status_code == 404
    assert stepwell("restore", backup, "--replace", "--json", env=PLAIN).status == 0
    assert "Meera Iyer" in read_document(student.get(pdf).content).text

    elsewhere = PLAIN | {"STEPWELL_HOME": folder / "new laptop"}
    assert stepwell("restore", backup, "--json", env=elsewhere).rows[0]["students"] == 1
    assert [*folder.glob(".stepwell*"), *folder.glob("temp/.stepwell*")] == []


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_ctrl_c_lets_a_run_finish_and_leaves_no_process(serving):
    terminal, student = serving
    ok(analyse(student))
    submit(student, CORRECT)
    started = terminal.descendants()
    assert len(started) >= 2
    assert_ctrl_c_lets_a_run_finish(terminal, student)
    wait_until(lambda: not any(map(is_running, started)))
