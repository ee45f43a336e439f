from stepwell.llm.breaker import Breaker


def test_after_a_rest_one_caller_tries_and_a_second_failure_rests_longer():
    now = 0
    breaker = Breaker(lambda: now)
    breaker.trip("down")
    assert breaker.refusal() == "down"
    now = 31
    assert [breaker.refusal(), breaker.refusal()] == [None, "down"]
    breaker.trip("still down")
    now += 45
    assert breaker.refusal() == "still down"
    breaker.reset()
    assert [breaker.refusal(), breaker.refusal()] == [None, None]
