"""The language belongs to the submission: drafts, hints, patterns and evidence follow it."""

from pathlib import Path

import pytest

from tests.support.needs import needs_language
from tests.support.practice import CORRECT, NOTHING_PASSES, hint, insights
from tests.support.servers import ok

SOLUTIONS = Path(__file__).parents[1] / "judge/solutions"
FIRST_TWO = {
    "cpp": "vector<int> twoSum(vector<int>& nums, int target) {\n  return {0, 1};\n}",
    "java": "class Solution {\n int[] twoSum(int[] a, int t) { return new int[] {0, 1}; }\n}",
    "javascript": "function twoSum(nums, target) {\n  return [0, 1];\n}",
}
SUFFIXES = {"cpp": ".cpp", "java": ".java", "javascript": ".js"}
RIGHT_JS = (SOLUTIONS / "two_sum.js").read_text(encoding="utf-8")


def submit(student, code, language, problem="two_sum", **signals):
    body = {"problem_id": problem, "code": code, "language": language}
    return ok(student.post("/api/submissions", json=body | signals))


def opened(student, language=None, problem="two_sum"):
    return ok(
        student.get(f"/api/problems/{problem}", params={"language": language} if language else {})
    )


def evidence(app):
    with app.services.memories.read(app.id_of()) as memory:
        return {skill: best.quote for skill, best in memory.profile.best.items() if not best.via}


@pytest.mark.parametrize(
    ("language", "skill"), [("cpp", "C++"), ("java", "Java"), ("javascript", "JavaScript")]
)
def test_the_whole_loop_in_each_language(app, student, language, skill):
    needs_language(app.services.judge, language)
    broken = submit(
        student, FIRST_TWO[language] + " (", language, time_taken_sec=8, code_edit_count=1
    )
    assert (broken["error"]["type"], broken["language"]) == ("CompileError", language)
    assert [seen["pattern"] for seen in broken["patterns"]] == ["rushing"]
    assert "compiler could not read" in hint(student)["text"]

    wrong = submit(student, FIRST_TWO[language], language)
    assert wrong["counterexample"]["got"] == "[0, 1]"
    assert "should give" in hint(student)["text"]

    right = (SOLUTIONS / f"two_sum{SUFFIXES[language]}").read_text(encoding="utf-8")
    solved = submit(student, right, language)
    assert (solved["verdict"], solved["attempt_number"]) == ("accepted", 3)
    assert solved["growth"] == (None if language == "java" else "O(n)")
    assert evidence(app) == dict.fromkeys(
        [skill, "Hash tables", "Arrays"], f"Solved Two sum (easy) in {skill} with 2 hints"
    )


def test_each_language_that_solves_a_problem_keeps_its_evidence(app, student):
    submit(student, NOTHING_PASSES, None)
    submit(student, CORRECT, None)
    submit(student, RIGHT_JS, "javascript")
    assert evidence(app)["Arrays"] == "Solved Two sum (easy) with no hints"
    assert {"Python", "JavaScript"} <= evidence(app).keys()
    app.advance(days=10)
    assert opened(student)["standing"] == "review"
    submit(student, RIGHT_JS, "javascript")
    before = evidence(app)
    assert ("in JavaScript" in before["Arrays"], "in JavaScript" in before["Python"]) == (
        True,
        False,
    )
    app.services.memories.change(app.id_of(), lambda memory: memory.rebuild())
    assert evidence(app) == before


def test_each_language_has_its_own_draft_which_goes_with_its_own_attempt(student):
    for language, code in [(None, "# mine"), ("javascript", FIRST_TWO["javascript"])]:
        ok(student.put("/api/problems/two_sum/draft", json={"code": code, "language": language}))
    assert opened(student, "python")["draft"] == "# mine"
    assert opened(student, "javascript")["draft"] == FIRST_TWO["javascript"]
    assert opened(student, "cpp")["draft"] is None
    assert "vector<int> two_sum(vector<int>& nums, int target)" in opened(student, "cpp")["starter"]

    attempt = submit(student, FIRST_TWO["javascript"], "javascript")
    assert opened(student, "cpp")["draft"] is None
    ok(student.delete(f"/api/memory/{attempt['id']}"))
    assert (opened(student)["draft"], opened(student, "javascript")["draft"]) == ("# mine", None)


def test_drafts_and_attempts_in_another_language_move_to_a_new_account(app, student):
    submit(student, RIGHT_JS, "javascript")
    ok(student.put("/api/problems/two_sum/draft", json={"code": "// later", "language": "cpp"}))
    other = app.student("bala")
    ok(other.post("/api/import", files={"file": ("e.json", student.get("/api/export").content)}))
    assert opened(other, "cpp")["draft"] == "// later"
    assert opened(other, "javascript")["draft"] == RIGHT_JS
    assert opened(other)["draft"] is None


def test_a_problem_opens_in_the_language_last_used_where_that_suits(app, student):
    assert opened(student)["usual_language"] == "python"
    submit(student, FIRST_TWO["javascript"], "javascript")
    assert opened(student, problem="bill_total")["usual_language"] == "javascript"
    assert opened(student, problem="books_on_loan")["usual_language"] == "sql"
    app.advance(seconds=60)
    ok(student.put("/api/problems/two_sum/draft", json={"code": "// x", "language": "java"}))
    assert (opened(student)["usual_language"], opened(student)["shown_in"]) == ("java", "python")


def test_a_resume_picks_the_first_language_and_a_gap_links_to_it(student):
    resume = b"Asha Rao\nasha@example.com\n\nSkills\nJava, MySQL\n\nEducation\nB.Tech, 2027\n"
    posting = "Software intern\nRequirements:\n- Strong C++ programming skills"
    ok(student.post("/api/analyze-gap", files={"resume": ("a.txt", resume)}, data={"jd": posting}))
    assert opened(student)["usual_language"] == "java"
    steps = ok(student.post("/api/generate-roadmap", json={}))["roadmap"]
    problems = next(step["problems"] for step in steps if step["skill"] == "C++")
    assert {problem["language"] for problem in problems} == {"cpp"}
    assert len({opened(student, None, each["id"])["pattern"] for each in problems}) == len(problems)


@pytest.mark.parametrize(
    ("problem", "language", "words"),
    [
        ("two_sum", "c", "cannot be solved in C. Use Python, C++, Java or JavaScript."),
        ("books_on_loan", "python", "cannot be solved in Python. Use SQL."),
        ("two_sum", "rust", "There is no language 'rust'"),
    ],
)
def test_a_language_that_does_not_suit_is_refused_by_name(student, problem, language, words):
    body = {"problem_id": problem, "code": "x", "language": language}
    for reply in (
        student.post("/api/submissions", json=body),
        student.post(f"/api/problems/{problem}/runs", json=body),
        student.put(f"/api/problems/{problem}/draft", json=body),
    ):
        assert (reply.status_code, words in reply.json()["detail"]) == (422, True)


def test_values_are_read_and_shown_as_the_language_spells_them(student):
    examples = opened(student, "javascript", "brackets_match")["examples"]
    assert {example["expected"] for example in examples} <= {"true", "false"}
    body = {"code": "const treeHeight = (root) => 1", "language": "javascript"}
    run = student.post(
        "/api/problems/tree_height/runs", json=body | {"input": "treeHeight([1, null, 2])"}
    )
    assert ok(run)["cases"][0]["call"] == "tree_height([1, null, 2])"
    misfit = student.post("/api/problems/tree_height/runs", json=body | {"input": "['a']"})
    assert "root must be the same kind of value" in misfit.json()["detail"]


@pytest.mark.parametrize(
    "typed",
    [
        "[1, 2, 3]\n5",
        "two_sum({1, 2, 3}, 5)",
        "target = 5, nums = [1,2,3]",
        "nums = [1,2,3],\ntarget = 5",
    ],
)
def test_an_own_input_is_read_as_other_sites_and_languages_write_it(student, typed):
    body = {"code": RIGHT_JS, "language": "javascript", "input": typed}
    [case] = ok(student.post("/api/problems/two_sum/runs", json=body))["cases"]
    assert (case["call"], case["passed"]) == ("two_sum([1, 2, 3], 5)", True)


def test_a_class_is_called_with_lists_and_its_example_can_be_run_again(student):
    sample = opened(student, "javascript", "page_cache")["sample_input"]
    assert sample.startswith('PageCache([2], [["save", "news", 40], ')
    code = (SOLUTIONS / "page_cache.js").read_text(encoding="utf-8")
    body = {"code": code, "language": "javascript", "input": sample}
    assert ok(student.post("/api/problems/page_cache/runs", json=body))["verdict"] == "accepted"


def test_each_language_counts_the_problems_tried_and_solved_in_it(app, student):
    submit(student, NOTHING_PASSES, None)
    for code in (FIRST_TWO["javascript"], RIGHT_JS, RIGHT_JS):
        submit(student, code, "javascript")
    submit(student, "print(0)", "python", "bill_total")

    def counts():
        return {row["skill"]: (row["solved"], row["tried"]) for row in insights(student)["mastery"]}

    before = counts()
    assert [before[skill] for skill in ("Python", "JavaScript", "Hash tables")] == [
        (0, 2),
        (1, 1),
        (1, 1),
    ]
    app.services.memories.change(app.id_of(), lambda memory: memory.rebuild())
    assert counts() == before


def test_the_judges_own_names_never_reach_the_student(student):
    attempt = submit(student, "function twoSum(a, b) { for (;;) console.log('x'); }", "javascript")
    assert attempt["error"]["title"] == "Too much output"
    assert attempt["cases"][0]["got"] == "no result: too much output"
    submit(student, "function twoSum(a, b) { return null.x; }", "javascript")
    shown = [hint(student)["text"] for _ in range(3)] + [str(insights(student)["mistakes"])]
    assert not [text for text in shown if "NullPointer" in text or "OutputLimit" in text]


def test_a_hint_on_a_program_speaks_of_input_and_output(student):
    submit(student, "print(-1)", "python", "bill_total")
    hint(student, "bill_total")
    assert "With the input `" in hint(student, "bill_total")["text"]
