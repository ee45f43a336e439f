from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from stepwell.errors import BadInput, NotFound
from stepwell.memory.events import GapIdentified, ProjectFinished, SkillVerified, TargetRemoved
from stepwell.memory.tables import EventUse, StoredEvent
from stepwell.skills.posting import read_posting

POSTING = "Requirements:\n- Experience with Docker\n- Experience with SQL"


@pytest.fixture
def memories(app):
    return app.services.memories


@pytest.fixture
def asha(app, student):
    return app.id_of()


def record(memories, student_id, *events):
    with memories.write(student_id) as memory:
        return [memory.record(event).id for event in events]


def gaps(memories, student_id):
    with memories.read(student_id) as memory:
        return {gap.skill for gap in memory.profile.gaps}


def aim(target_id="one"):
    posting = read_posting(POSTING)
    return GapIdentified(target_id=target_id, text=POSTING, posting=posting, missing=["Docker"])


def verified(skill="Docker", **fields):
    return SkillVerified(skill=skill, source=f"badge:{skill}", detail="9 of 10", **fields)


def project(description):
    return ProjectFinished(skill="SQL", title="Library", description=description)


def test_the_profile_follows_the_events_and_a_rebuild_gives_the_same(memories, asha):
    record(memories, asha, aim(), aim("two"), TargetRemoved(target_id="two"), verified())
    with memories.write(asha) as memory:
        before = (memory.profile.evidence, memory.profile.targets)
        memory.rebuild()
        assert (memory.profile.evidence, memory.profile.targets) == before
        assert [target.id for target in memory.profile.targets] == ["one"]
    assert gaps(memories, asha) == {"SQL"}


def test_a_failed_action_records_nothing(memories, asha):
    aimed = aim()
    with pytest.raises(ZeroDivisionError), memories.write(asha) as memory:
        memory.record(aimed)
        memory.record(verified(str(1 / 0)))
    with memories.read(asha) as memory:
        assert memory.is_empty()


def test_forgetting_a_proof_reopens_its_gap_and_ends_its_recall(memories, asha):
    _, proof = record(memories, asha, aim(), verified())
    assert [item.id for item in memories.recall(asha, "verified", used_for="a hint")] == [proof]
    with memories.write(asha) as memory:
        memory.forget(proof)
    assert gaps(memories, asha) == {"Docker", "SQL"}
    assert memories.recall(asha, "verified") == []
    with memories.read(asha) as memory:
        assert memory.session.scalars(memory.select(EventUse)).all() == []


def test_expired_evidence_no_longer_counts(app, memories, asha):
    record(memories, asha, aim(), verified(expires_at=app.now() + timedelta(days=1)))
    assert "Docker" not in gaps(memories, asha)
    app.advance(days=2)
    assert "Docker" in gaps(memories, asha)


def test_a_correction_takes_the_place_of_what_it_corrects(memories, asha):
    first, _ = record(memories, asha, project("A tpyo"), project("Later work"))
    with memories.write(asha) as memory:
        with pytest.raises(BadInput, match="skill"):
            memory.correct(first, {"skill": "Rust"})
        memory.correct(first, {"description": "A typo"})
        newest_first = [event.description for event, _ in memory.events(ProjectFinished)]
    assert newest_first == ["Later work", "A typo"]
    assert memories.recall(asha, "tpyo") == []


def test_recall_ranks_by_words_and_filters_by_skill_and_kind(memories, asha):
    joins, loans, proof = record(
        memories, asha, project("Joined the loans table"), project("Counted loans"), verified()
    )

    def recalled(text="", **filters):
        return [item.id for item in memories.recall(asha, text, **filters)]

    assert recalled("What about joining loan tables?") == [joins, loans]
    assert recalled(skill="Docker") == [proof]
    assert recalled(kinds=["ProjectFinished"], limit=1) == [loans]
    assert recalled("counted\" OR * NEAR(' \\ ! <-> \0 …") == [loans]


def test_one_student_cannot_recall_or_forget_what_is_anothers(app, memories, asha):
    [secret] = record(memories, asha, project("A secret plan"))
    app.student("ravi")
    ravi = app.id_of("ravi")
    assert memories.recall(ravi, "secret") == []
    with pytest.raises(NotFound), memories.write(ravi) as memory:
        memory.forget(secret)


def test_writes_from_several_tabs_are_all_kept_in_order(memories, asha):
    with ThreadPoolExecutor(8) as tabs:
        list(tabs.map(lambda n: record(memories, asha, project(f"Work {n}")), range(40)))
    with memories.read(asha) as memory:
        rows = memory.session.scalars(memory.select(StoredEvent))
        assert sorted(row.seq for row in rows) == list(range(1, 41))
