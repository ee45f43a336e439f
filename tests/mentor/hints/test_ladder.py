from types import SimpleNamespace

import pytest
from sqlalchemy import select

from stepwell.judge.bank import ProblemBank
from stepwell.judge.judgement import CaseResult, Judgement
from stepwell.memory.tables import EventUse
from stepwell.mentor.findings._examination import examine
from stepwell.mentor.hints.ladder import write_hint
from tests.support.practice import (
    CORRECT,
    MISSES_NEGATIVES,
    RETURNS_EARLY,
    RUNNING_SUM,
    RUNNING_SUM_MISSES_NEGATIVES,
    SYNTAX_ERROR,
    hint,
    submit,
)
from tests.support.servers import ok

TWO_SUM = ProblemBank().get("two_sum")


def second_hint(judge, code, problem=TWO_SUM):
    return write_hint(problem, examine(problem, code, judge.judge(problem, code)), 2, None)


def test_hints_climb_from_a_nudge_to_an_outline_and_stop_there(student):
    submit(student, RETURNS_EARLY)
    hints = [hint(student) for _ in range(5)]
    nudge, place, concept, outline, _ = (each["text"] for each in hints)
    assert [each["level"] for each in hints] == [1, 2, 3, 4, 4]
    assert {each["made_by"] for each in hints} == {"rules"}
    assert "loop" in nudge and "line" not in nudge
    assert "`two_sum([8, 3, 12, 5], 15)` should give `[1, 2]`, but your code gives `[]`" in place
    assert "On line 6" in place
    assert "`return` ends the whole function" in concept and TWO_SUM.concept in concept
    assert outline == TWO_SUM.hints[2]
    assert ok(student.get("/api/hints?problem_id=two_sum"))["hints"] == hints[:4]


def test_a_later_rung_still_speaks_of_a_new_attempts_own_fault(student):
    submit(student, RETURNS_EARLY)
    hint(student)
    hint(student)
    submit(student, SYNTAX_ERROR)
    assert "line 1" in hint(student)["text"]


def test_a_hint_remembers_where_the_same_edge_caught_this_student_only(app, student):
    earlier = submit(student, RUNNING_SUM_MISSES_NEGATIVES, problem="running_sum")
    other = app.student("ben")
    for each in (student, other):
        submit(each, MISSES_NEGATIVES)
    assert "a negative number caught you on Running sum too" in hint(student)["text"]
    assert "Running sum" not in hint(other)["text"]
    with app.services.database.read() as session:
        [use] = session.scalars(select(EventUse))
    assert (use.event_id, use.used_for) == (earlier["id"], "a hint on Two sum")


@pytest.mark.parametrize("semantic_recall", [False, True])
def test_the_concept_points_back_to_a_related_solve(app, student, semantic_recall):
    solve = submit(student, RUNNING_SUM, problem="running_sum")
    if semantic_recall:
        # A later failure hides the solve from the built-in search, so only recall can find it.
        submit(student, "", problem="running_sum")
        app.services.memories.recaller = SimpleNamespace(recall=lambda *_: [solve["id"]])
    submit(student, RETURNS_EARLY)
    assert "You solved Running sum" in [hint(student) for _ in range(3)][-1]["text"]


def test_passing_code_gets_praise_and_one_improvement_and_the_ladder_starts_again(student):
    submit(student, RETURNS_EARLY)
    hint(student)
    submit(student, CORRECT.replace("    seen = {}", "    seen = {}\n    unused = 1"))
    praised = hint(student)
    assert praised["level"] == 0
    assert "Well done" in praised["text"] and "`unused` is never read" in praised["text"]
    submit(student, RETURNS_EARLY)
    assert hint(student)["level"] == 1


def test_slow_passing_code_is_told_how_fast_it_could_be(student):
    improvement = submit(student, RUNNING_SUM, problem="running_sum")["praise"]["improvement"]
    assert "n²" in improvement


def test_a_question_before_any_attempt_says_what_to_do(student):
    reply = student.post("/api/mentor-questions", json={"problem_id": "two_sum", "question": "?"})
    assert reply.status_code == 409
    assert "Submit" in reply.json()["detail"]


def test_a_hidden_case_is_named_by_its_edge_and_never_shown(judge):
    code = CORRECT.replace("    seen = {}", "    seen = {}\n    if nums == [0, 8, 3, 0]: return []")
    text = second_hint(judge, code)
    assert "two zeros and a target of zero" in text
    assert "two_sum(" not in text


def test_the_second_hint_quotes_the_line_of_an_error(judge):
    text = second_hint(judge, "def two_sum(nums, target):\r\n    return [nums[99], 0]\r\n")
    assert "line 2, `return [nums[99], 0]`" in text


def test_the_suspicious_line_is_one_that_the_named_input_could_run():
    code = "def two_sum(nums, target):\n    return [0, 1]\ndef other():\n    return 1\n"
    failing = CaseResult(
        passed=False, verdict="wrong_answer", call="two_sum([1], 1)", expected="[]", got="[0, 1]"
    )
    judged = Judgement(
        verdict="wrong_answer", passed=0, total=1, cases=[failing], suspicious_lines=[4, 2]
    )
    assert "line 2" in write_hint(TWO_SUM, examine(TWO_SUM, code, judged), 2, None)


def test_the_second_hint_on_a_query_names_the_data_that_breaks_it(judge):
    problem = next(each for each in ProblemBank() if each.language == "sql")
    text = second_hint(judge, "SELECT 1", problem)
    assert any(case.name in text for case in problem.cases if not case.hidden)
    assert "is missing" in text or "`(1)` should not be there" in text
