from stepwell.judge.bank import ProblemBank
from stepwell.memory.events import GapIdentified
from stepwell.mentor.mastery._rating import problem_rating
from stepwell.mentor.submissions._ratings import problem_ratings
from stepwell.skills.posting import read_posting
from tests.support.practice import CORRECT, NOTHING_PASSES, next_problem, submit


def test_the_next_problem_closes_an_open_career_gap(app, student):
    first = next_problem(student)
    assert (first["difficulty"], ProblemBank().get(first["problem_id"]).language) == (
        "easy",
        "python",
    )

    text = "Requirements\n- Working knowledge of SQL and Docker"
    gap = GapIdentified(target_id="t", text=text, posting=read_posting(text), missing=["SQL"])
    with app.services.memories.write(app.id_of()) as memory:
        memory.record(gap)

    aimed = next_problem(student)
    assert ProblemBank().get(aimed["problem_id"]).language == "sql"
    assert "SQL, an open gap" in aimed["reason"]


def test_a_problem_is_rated_by_the_first_tries_of_every_student(app, student):
    submit(student, NOTHING_PASSES)
    submit(student, CORRECT)
    submit(app.student("ravi"), CORRECT)
    tried, untried = map(ProblemBank().get, ["two_sum", "running_sum"])

    with app.services.memories.read(app.id_of()) as memory:
        assert problem_ratings(memory, [tried, untried]) == {
            tried.id: problem_rating(tried.difficulty, first_tries=2, first_try_solves=1),
            untried.id: problem_rating(untried.difficulty),
        }
