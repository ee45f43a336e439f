from pathlib import Path

from tests.support.commands import stepwell
from tests.support.problems import TWO_SUM, problem_files, write_problem

DOUBLE = problem_files("def f(x): return 2 * x", [("f(2)", "4")])


def test_each_file_gets_a_line_in_order_and_a_refusal_stops_no_other():
    Path("windows.py").write_bytes(TWO_SUM.replace("\n", "\r\n").encode("utf-16"))
    Path("wrong.py").write_text("def two_sum(nums, target): return [0, 1]")
    Path("huge.py").write_text("#" * 300_000)
    files = ["windows.py", "absent.py", "wrong.py", "huge.py"]
    done = stepwell("judge", "two_sum", *files, "--json")
    right, absent, wrong, huge = done.rows
    assert [row["file"] for row in done.rows] == files
    assert (right["verdict"], right["growth"]) == ("accepted", "O(n)")
    assert (wrong["verdict"], set(wrong["counterexample"])) == (
        "wrong_answer",
        {"call", "expected", "got"},
    )
    assert "Cannot open" in absent["refused"]
    assert "64 KB" in huge["refused"]
    assert done.status == 2


def test_a_folder_is_a_problem_and_people_see_the_line_and_no_escape_codes():
    write_problem(Path("double"), DOUBLE)
    Path("mine.py").write_text("def f(x):\n    print('\\x1b[2J[bold]')\n    return x / 0")
    done = stepwell("judge", "double", "mine.py")
    assert done.status == 1
    assert "ZeroDivisionError on line 3" in done.stdout
    assert "?[2J[bold]" in done.stdout


def test_an_unknown_problem_points_to_the_list():
    done = stepwell("judge", "three_sum_of_nothing", "a.py")
    assert done.status == 2
    assert "stepwell problems list" in done.stderr


def test_the_list_has_the_bundled_problems_and_a_teachers():
    write_problem(Path("ours/double"), DOUBLE)
    done = stepwell("problems", "list", "--json", env={"STEPWELL_PROBLEMS_DIR": "ours"})
    rows = {row["id"]: row for row in done.rows}
    assert rows["two_sum"]["difficulty"] == "easy"
    assert set(rows["double"]) == {
        "id",
        "title",
        "difficulty",
        "language",
        "languages",
        "io",
        "skills",
    }


def test_check_takes_a_folder_of_problems_or_one_problem():
    write_problem(Path("ours/double"), DOUBLE)
    write_problem(Path("ours/triple"), DOUBLE | {"solution.py": "def f(x): return 3 * x"})
    done = stepwell("problems", "check", "ours", "--json")
    assert [(row["id"], row["ok"]) for row in done.rows] == [("double", True), ("triple", False)]
    assert done.status == 1
    assert stepwell("problems", "check", "ours/double").status == 0
