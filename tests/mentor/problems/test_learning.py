"""The first hint, the editorial, and stepping through a run."""

from stepwell import limits
from stepwell.mentor.problems._editorials import editorial_of
from tests.support.practice import CORRECT, NOTHING_PASSES, hint, submit
from tests.support.problems import make_problem
from tests.support.servers import ok

EDITORIAL = "/api/problems/two_sum/editorial"


def sentences(student):
    return [item["sentence"] for item in ok(student.get("/api/memory"))["items"]]


def walk(student, code, call="[3, 9, 4], 7", problem="two_sum"):
    body = {"code": code, "input": call}
    return ok(student.post(f"/api/problems/{problem}/walkthroughs", json=body))


def test_a_first_hint_needs_no_attempt_and_counts_once(app, student):
    first = hint(student)
    assert (first["level"], first["text"]) == (1, app.services.problems.get("two_sum").hints[0])
    assert hint(student) == first
    assert ok(student.get("/api/hints?problem_id=two_sum"))["hints"] == [first]
    assert sentences(student) == ["Took hint 1 on Two sum (a nudge)."]

    attempt = submit(student, NOTHING_PASSES)
    app.services.memories.change(app.id_of(), lambda memory: memory.rebuild())
    second = hint(student)
    assert (second["level"], second["attempt_id"]) == (2, attempt["id"])
    assert "2 hints" in submit(student, CORRECT)["praise"]["text"]


def test_the_editorial_opens_after_a_solve_for_that_student_alone(app, student):
    submit(student, NOTHING_PASSES)
    assert student.get(EDITORIAL).status_code == 403
    submit(student, CORRECT)
    assert "## The slow way" in ok(student.get(EDITORIAL))["text"]
    ok(student.post("/api/problems/two_sum/give-up"))
    assert not [said for said in sentences(student) if "Gave up" in said]
    assert app.student("bala").get(EDITORIAL).status_code == 403


def test_giving_up_is_remembered_moved_and_forgotten(app, student):
    for _ in range(2):
        assert ok(student.post("/api/problems/two_sum/give-up")) == ok(student.get(EDITORIAL))
    assert sentences(student) == ["Gave up on Two sum before an attempt, and read its editorial."]
    moved = app.student("bala")
    ok(moved.post("/api/import", files={"file": ("e.json", student.get("/api/export").content)}))
    ok(moved.get(EDITORIAL))
    [item] = ok(student.get("/api/memory"))["items"]
    ok(student.delete(f"/api/memory/{item['id']}"))
    assert student.get(EDITORIAL).status_code == 403


def test_a_solve_after_the_editorial_says_so_and_comes_back_sooner(app, student):
    unaided = app.student("bala")
    submit(unaided, CORRECT)
    ok(student.post("/api/problems/two_sum/give-up"))
    assert "no hints" not in submit(student, CORRECT)["praise"]["text"]
    assert "Solved Two sum (easy) after reading its editorial, on attempt 1." in sentences(student)
    app.advance(days=1.5)
    standings = [ok(each.get("/api/problems/two_sum"))["standing"] for each in (student, unaided)]
    assert standings == ["review", "solved"]


def test_a_problem_with_no_editorial_gets_one_from_its_hints_and_wrong_solutions():
    keys = (
        'hints = ["Look.", "Add up.", "Loop once."]\nwrong = [{file = "w.py", mistake = "Skips."}]'
    )
    text = editorial_of(make_problem("f = sum", [("f([1])", "1")], keys=keys, w="f = len"))
    assert text.split("\n\n")[1::2] == ["Add up.", "Loop once.", "- Skips."]


def test_a_run_is_recorded_line_by_line_with_its_variables(student):
    moments = walk(student, CORRECT)["moments"]
    assert [moment["line"] for moment in moments] == [2, 3, 4, 6, 3, 4, 6, 3, 4, 5, 5]
    assert moments[0]["variables"] == {"nums": "[3, 9, 4]", "target": "7"}
    assert moments[-1]["variables"]["seen"] == "{3: 0, 9: 1}"
    assert (moments[-1]["event"], moments[-1]["value"]) == ("return", "[0, 2]")
    assert sentences(student) == []


def test_a_walkthrough_ends_at_the_error_or_at_its_limit(student):
    crashed = walk(student, "def two_sum(nums, target):\n    return nums[9]")
    assert [moment["event"] for moment in crashed["moments"]] == ["line", "exception"]
    assert crashed["error"]["title"] == "Index out of range"
    endless = walk(student, "def two_sum(nums, target):\n    while True:\n        nums += [1]")
    assert (len(endless["moments"]), endless["cut_short"]) == (limits.STEPPED_LINES, True)
    assert endless["moments"][-1]["variables"]["nums"].endswith("...]")
    assert walk(student, "def two_sum(:")["error"]["type"] == "SyntaxError"


def test_recursion_lists_and_whole_programs_can_be_stepped_through(student):
    code = "def reverse_playlist(head):\n    return head and reverse_playlist(head.next)"
    moments = walk(student, code, "[1, 2]", "reverse_playlist")["moments"]
    assert [(each["depth"], each["variables"]["head"]) for each in moments[:3]] == [
        (1, "1 → 2 → None"),
        (2, "2 → None"),
        (3, "None"),
    ]
    program = walk(student, "import sys\nn = int(input())\nprint(n)", "4\n", "bill_total")
    assert program["moments"][-1]["variables"] == {"n": "4"}
