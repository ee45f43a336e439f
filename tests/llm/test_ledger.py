from contextlib import closing
from datetime import timedelta

import pytest

from stepwell.llm.model import ModelFailed
from stepwell.llm.tables import ModelReply
from stepwell.server.features import open_services
from tests.support.advice import GOOD, Advice, ask
from tests.support.remembering import forget, new_student, remember


@pytest.fixture
def services(settings):
    with closing(open_services(settings)) as services:
        yield services


@pytest.fixture
def open_model(server, connect, services):
    return lambda **settings: connect(server.settings | settings, services.database)


@pytest.fixture
def asha(services):
    return new_student(services)


def kept_replies(services):
    with services.database.read() as session:
        return [row.reply for row in session.query(ModelReply) if row.reply]


def test_a_repeated_call_is_answered_from_that_students_cache_in_any_process(
    server, services, open_model, asha
):
    server.reply(GOOD)
    assert ask(open_model(), asha) == ask(open_model(), asha) == Advice(**GOOD)
    assert len(server.requests) == 1
    model = open_model()
    ask(model, new_student(services, "ben"))
    ask(model, asha, {"goal": "Learn Git"})
    ask(model, asha, cache=False)
    ask(open_model(llm_model="another"), asha)
    assert len(server.requests) == 5


def test_a_failure_is_not_cached_and_an_unanswered_call_costs_nothing(server, open_model, asha):
    model = open_model()
    server.fail(400).reply(GOOD, tokens=70)
    with pytest.raises(ModelFailed):
        ask(model, asha)
    assert ask(model, asha) == Advice(**GOOD)
    assert model.ledger.used_today(asha) == 70


def test_the_daily_cap_holds_for_one_student_and_one_day(server, services, open_model, asha):
    server.reply(GOOD, tokens=1_500)
    model = open_model(llm_daily_tokens=2_000)
    ask(model, asha)
    with pytest.raises(ModelFailed, match="today's share"):
        ask(model, asha, cache=False)
    ask(model, asha)
    ask(model, new_student(services, "ben"))
    assert len(server.requests) == 2
    model.ledger.now = lambda: services.now() + timedelta(days=1)
    assert ask(model, asha, cache=False) == Advice(**GOOD)


def test_turning_rate_limits_off_lifts_the_cap(server, open_model, asha):
    server.reply(GOOD)
    assert ask(open_model(llm_daily_tokens=0, rate_limits=False), asha) == Advice(**GOOD)


def test_forgetting_drops_cached_replies_even_one_still_being_written(
    server, services, open_model, asha
):
    event_id = remember(services, asha, "secret")
    server.reply(GOOD).respond_with(lambda _: forget(services, asha, event_id) or GOOD)
    model = open_model()
    ask(model, asha)
    assert len(kept_replies(services)) == 1
    ask(model, asha, {"goal": "secret"})
    assert kept_replies(services) == []
