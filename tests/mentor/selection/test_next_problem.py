from stepwell.judge.bank import ProblemBank
from stepwell.memory.events import GapIdentified
from stepwell.skills.posting import read_posting
from tests.support.practice import next_problem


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
