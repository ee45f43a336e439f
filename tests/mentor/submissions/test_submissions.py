from concurrent.futures import ThreadPoolExecutor

from stepwell import limits
from stepwell.memory.events import PatternImported
from tests.support.practice import (
    CORRECT,
    MISSES_NEGATIVES,
    NOTHING_PASSES,
    RETURNS_EARLY,
    SYNTAX_ERROR,
    hint,
    insights,
    next_problem,
    patterns_of,
    submit,
)
from tests.support.servers import ok


def attempts(student):
    return ok(student.get("/api/submissions", params={"problem_id": "two_sum"}))


def evidence(app, skill):
    with app.services.memories.read(app.id_of()) as memory:
        return memory.profile.best.get(skill)


def test_past_attempts_come_back_as_they_were_given_and_only_to_their_owner(app, student):
    given = [submit(student, RETURNS_EARLY), submit(student, CORRECT)]
    assert attempts(student) == given[::-1]
    assert [each["attempt_number"] for each in given] == [1, 2]
    assert attempts(app.student("ben")) == []


def test_attempts_from_several_tabs_are_each_counted_once(student):
    with ThreadPoolExecutor(3) as tabs:
        given = list(tabs.map(lambda _: submit(student, SYNTAX_ERROR), range(6)))
    assert sorted(each["attempt_number"] for each in given) == [1, 2, 3, 4, 5, 6]


def test_bad_submissions_are_refused_and_nothing_is_stored(student):
    body = {"problem_id": "two_sum", "code": CORRECT}
    refusals = [
        ({"time_taken_sec": -5}, 422, "time_taken_sec"),
        ({"time_taken_sec": "NaN"}, 422, "time_taken_sec"),
        ({"code_edit_count": -1}, 422, "code_edit_count"),
        ({"problem_id": "nowhere"}, 404, "no problem"),
        ({"code": "#" * (limits.CODE_BYTES + 1)}, 413, "64 KB"),
    ]
    for change, status, words in refusals:
        reply = student.post("/api/submissions", json=body | change)
        assert reply.status_code == status
        assert words in reply.json()["detail"]
    assert insights(student)["total_submissions"] == 0


def test_missing_and_absurd_signals_are_ignored(student):
    for seconds, edits in [(None, None), (0, 0), (1e12, 500), (3, 10**30)]:
        attempt = submit(student, SYNTAX_ERROR, seconds, edits)
        assert attempt["patterns"] == []
        assert attempt["signals"]["effort"]["seconds"] is None


def test_help_is_offered_after_two_failures_and_encouragement_after_three(student):
    given = [submit(student, MISSES_NEGATIVES) for _ in range(3)]
    assert [each["offer_help"] for each in given] == [False, True, True]
    assert [bool(each["encouragement"]) for each in given] == [False, False, True]


def test_a_solve_makes_its_skills_practised_and_notes_the_help(app, student):
    submit(student, RETURNS_EARLY)
    hint(student)
    hint(student)
    assert evidence(app, "Hash tables") is None
    submit(student, CORRECT)
    proof = evidence(app, "Hash tables")
    assert (proof.level, proof.quote) == ("practised", "Solved Two sum (easy) with 2 hints")


def test_sending_a_solution_again_neither_hides_the_help_nor_raises_mastery(app, student):
    submit(student, RETURNS_EARLY)
    hint(student)
    submit(student, CORRECT)
    before = insights(student)["mastery"]
    submit(student, CORRECT)
    assert insights(student)["mastery"] == before
    assert "1 hint" in evidence(app, "Hash tables").quote


def test_a_solved_problem_comes_back_when_its_review_is_due(app, student):
    submit(student, NOTHING_PASSES)
    submit(student, CORRECT)
    assert next_problem(student)["problem_id"] != "two_sum"
    app.advance(days=12)
    review = next_problem(student)
    assert (review["problem_id"], review["is_review"]) == ("two_sum", True)
    submit(student, CORRECT)
    assert insights(student)["reviews_due"] == 0


def test_a_dismissed_pattern_counts_for_nothing_and_only_its_owner_can_dismiss_it(app, student):
    *_, last = [submit(student, SYNTAX_ERROR, 5, 1) for _ in range(3)]
    path = f"/api/submissions/{last['id']}/dismissals"
    body = {"pattern": "rushing", "reason": "I was interrupted"}
    assert app.student("ben").post(path, json=body).status_code == 404
    assert insights(student)["summary"] == "Weak areas: Rushing (100%). Latest: Rushing"
    for _ in range(2):
        ok(student.post(path, json=body))
    seen = insights(student)
    assert (seen["weak_areas"], seen["latest"]) == ([], None)
    assert sum(day["patterns"].get("rushing", 0) for day in seen["days"]) == 2
    assert patterns_of(attempts(student)[0]["patterns"]) == []
    assert hint(student)["pattern"] is None


def test_a_rebuild_changes_nothing_and_forgetting_a_solve_takes_back_what_it_proved(app, student):
    rushed = submit(student, SYNTAX_ERROR, 5, 1)
    ok(student.post(f"/api/submissions/{rushed['id']}/dismissals", json={"pattern": "rushing"}))
    hint(student)
    unsolved = insights(student)
    solve = submit(student, CORRECT)
    solved = insights(student), next_problem(student), attempts(student)

    with app.services.memories.write(app.id_of()) as memory:
        memory.rebuild()
    assert (insights(student), next_problem(student), attempts(student)) == solved
    with app.services.memories.write(app.id_of()) as memory:
        memory.forget(solve["id"])
    assert insights(student) == unsolved
    assert evidence(app, "Hash tables") is None
    assert hint(student)["level"] == 2
    with app.services.memories.write(app.id_of()) as memory:
        memory.forget(rushed["id"])
    assert insights(student)["recent"] == []


def test_imported_patterns_make_a_weak_area_and_unknown_ones_are_passed_over(app, student):
    with app.services.memories.write(app.id_of()) as memory:
        for pattern in ["overthinking"] * 3 + ["daydreaming"]:
            memory.record(PatternImported(pattern=pattern, confidence=0.8))
    seen = insights(student)
    assert seen["summary"] == "Weak areas: Overthinking (80%). Latest: Overthinking"
    assert seen["total_submissions"] == 0
    assert next_problem(student)["pattern"] == "overthinking"
    assert submit(student, RETURNS_EARLY)["encouragement"]


def test_a_second_version_of_a_hinted_solve_is_not_praised_as_a_first_try(app, student):
    submit(student, NOTHING_PASSES)
    hint(student)
    assert "1 hint" in submit(student, CORRECT)["praise"]["text"]
    assert "this version solves it too" in submit(student, CORRECT)["praise"]["text"]
    app.advance(days=10)
    assert "first try" in submit(student, CORRECT)["praise"]["text"]
