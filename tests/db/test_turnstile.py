import threading
from concurrent.futures import ThreadPoolExecutor

from stepwell.db.turnstile import Turnstile

FOR_EVER = 3600


def test_as_many_as_its_width_are_inside_and_never_more():
    turnstile, together = Turnstile(2, FOR_EVER), threading.Barrier(2, timeout=60)
    inside, crowds = set(), []

    def visit(number):
        with turnstile.turn():
            inside.add(number)
            together.wait()
            crowds.append(len(inside))
            together.wait()
            inside.remove(number)

    with ThreadPoolExecutor(20) as pool:
        list(pool.map(visit, range(200)))
    assert set(crowds) == {2}


def test_one_that_stays_inside_does_not_hold_up_the_rest():
    turnstile = Turnstile(1, 0.01)

    def visit(number):
        with turnstile.turn():
            return number

    with ThreadPoolExecutor(5) as pool, turnstile.turn():
        assert list(pool.map(visit, range(20), timeout=60)) == list(range(20))


def test_a_thread_does_not_queue_behind_itself():
    turnstile, entered = Turnstile(1, FOR_EVER), threading.Event()

    def nest():
        with turnstile.turn(), turnstile.turn():
            entered.set()

    threading.Thread(target=nest, daemon=True).start()
    assert entered.wait(60)
