from concurrent.futures import ThreadPoolExecutor

import pytest

from stepwell._turns import Turns
from stepwell.errors import Busy, RateLimited
from tests.support.servers import wait_until


def queue_up(threads, turns, owners, served):
    def serve(owner):
        with turns.take(owner):
            served.append(owner)

    for count, owner in enumerate(owners, 1):
        threads.submit(serve, owner)
        wait_until(lambda count=count: turns.waiting == count)


def test_students_take_turns_however_many_runs_one_has_queued():
    turns, served = Turns(places=1, queue_size=64, per_owner=None), []
    with ThreadPoolExecutor(8) as threads, turns.take("asha"):
        queue_up(threads, turns, ["asha", "asha", "asha", "ben", "ben", "cara"], served)
    assert served == ["ben", "cara", "asha", "ben", "asha", "asha"]


def test_one_student_is_capped_while_others_still_get_in():
    turns, served = Turns(places=1, queue_size=64, per_owner=2), []
    with ThreadPoolExecutor(4) as threads, turns.take("asha"):
        queue_up(threads, turns, ["asha", "ben"], served)
        with pytest.raises(RateLimited), turns.take("asha"):
            pass
    assert served == ["ben", "asha"]


def test_the_judges_queue_holds_64_runs_and_then_asks_to_retry(judge):
    turns, served = judge.pool.turns, []
    with ThreadPoolExecutor(64) as threads, turns.take("first"):
        queue_up(threads, turns, [f"student {n}" for n in range(64)], served)
        with pytest.raises(Busy) as refusal:
            judge.output_of("", owner="one more")
    assert refusal.value.retry_after > 0
    assert len(served) == 64


def test_quick_code_does_not_wait_for_a_compiler(judge):
    assert judge.languages.named("cpp").is_slow
    with judge.pool.turn("ravi", is_slow=True):
        assert judge.output_of("print(6 * 7)", owner="asha") == "42\n"
