import os
from contextlib import closing
from functools import partial

import pytest

from stepwell._turns import Turns
from stepwell.workers._frames import receive
from stepwell.workers._pool import WorkerPool
from stepwell.workers._process import Worker, WorkerTimedOut
from tests.support.servers import wait_until

silent = partial(Worker, ["-S", "-c", "input()"], os.environ, 0)


def pool_of_two(**keeping):
    return closing(WorkerPool(silent, Turns(2, 0, None), **keeping))


def test_a_worker_that_hangs_without_working_is_ended_by_the_clock():
    with closing(silent()) as worker:
        with pytest.raises(WorkerTimedOut), worker.watched(0.1, cpu_seconds=60):
            receive(worker.replies)
        assert not worker.alive


def test_spare_workers_end_and_the_last_one_used_is_kept():
    with pool_of_two(kept=1, idle_seconds=0.1) as pool:
        with pool.lend("asha") as last, pool.lend("ravi") as spare:
            assert len(pool.pids) == 2
        wait_until(lambda: pool.pids == [last.pid])
        assert (last.alive, spare.alive) == (True, False)


def test_a_worker_that_is_lent_out_at_closing_ends_when_it_is_given_back():
    with pool_of_two(kept=2) as pool:
        with pool.lend("asha") as worker:
            pool.close()
            assert worker.alive
        assert (worker.alive, pool.pids) == (False, [])
