from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select

from stepwell.accounts.rates import Rate
from stepwell.accounts.tables import RateCount
from stepwell.errors import RateLimited

RATE = Rate("tries", times=3, minutes=5)


def allowed(app, who):
    try:
        app.services.rates.spend(RATE, who)
    except RateLimited:
        return False
    return True


def test_each_window_allows_its_share_however_many_ask_at_once(app):
    everyone = ["asha", "ravi", "zoë", "omar"]
    with ThreadPoolExecutor(12) as pool:
        for _ in range(3):
            let_in = pool.map(lambda who: allowed(app, who) and who, everyone * 6)
            assert sorted(filter(None, let_in)) == sorted(everyone * 3)
            app.advance(minutes=5)


def test_a_count_is_not_kept_after_its_window(app):
    for _ in range(2):
        allowed(app, "asha")
    app.advance(minutes=5)
    allowed(app, "ravi")
    with app.services.database.read() as session:
        assert session.scalars(select(RateCount.count)).all() == [1]
