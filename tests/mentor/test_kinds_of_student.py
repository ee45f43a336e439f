from stepwell.judge.bank import ProblemBank
from tests.support.practice import (
    CORRECT,
    MISSES_NEGATIVES,
    NOTHING_PASSES,
    RETURNS_EARLY,
    RUNNING_SUM,
    SYNTAX_ERROR,
    hint,
    insights,
    next_problem,
    patterns_of,
    submit,
)

# How each works (code, seconds, edits), the tone that they get, and their next problem.
KINDS = {
    "rushing": ((SYNTAX_ERROR, 5, 1), "Slow down", "medium", "careful-reading"),
    "guessing": ((NOTHING_PASSES, 8, 1), "say your plan", "easy", None),
    "overthinking": ((MISSES_NEGATIVES, 900, 45), "Trust yourself", "easy", None),
    "concept_gap": ((NOTHING_PASSES, 150, 10), "one concept", "easy", "Arrays"),
    "boundary_weakness": ((MISSES_NEGATIVES, 150, 10), "List the edge", "medium", "edge-rich"),
}


def test_each_kind_of_student_is_recognised_and_still_known_after_a_crash(start_server):
    server = start_server()
    students = {kind: server.student(kind) for kind in [*KINDS, "steady"]}
    for kind, (attempt, *_) in KINDS.items():
        for _ in range(4):
            submit(students[kind], *attempt)
    for attempt in [(RETURNS_EARLY,), (CORRECT, 6, 1), (RUNNING_SUM, 200, 12, "running_sum")]:
        assert submit(students["steady"], *attempt)["patterns"] == []

    server.kill()
    server.start()

    for kind, (attempt, tone, difficulty, suits) in KINDS.items():
        student = students[kind]
        seen, given, suggested = insights(student), hint(student), next_problem(student)
        assert (patterns_of(seen["weak_areas"])[0], seen["latest"]) == (kind, kind)
        assert seen["total_submissions"] == 4
        assert given["pattern"] == kind
        assert tone in given["text"]
        problem = ProblemBank().get(suggested["problem_id"])
        assert suggested["difficulty"] == problem.difficulty == difficulty
        assert suits in (None, *problem.tags, *problem.skills)
        assert submit(student, *attempt)["attempt_number"] == 5
    steady = insights(students["steady"])
    assert (steady["weak_areas"], steady["latest"], steady["problems_solved"]) == ([], None, 2)
    assert next_problem(students["steady"])["problem_id"] not in ("two_sum", "running_sum")


def test_the_same_wrong_code_gets_a_different_hint_for_a_rusher_and_an_overthinker(app):
    rusher, overthinker = app.student("rusher"), app.student("overthinker")
    submit(rusher, MISSES_NEGATIVES, 5, 1)
    submit(overthinker, MISSES_NEGATIVES, 900, 45)
    hints = [hint(rusher), hint(overthinker)]
    assert patterns_of(hints) == ["rushing", "overthinking"]
    assert hints[0]["text"] != hints[1]["text"]
