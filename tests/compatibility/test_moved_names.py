from importlib import import_module
from pkgutil import resolve_name

import pytest

from stepwell._moved import MOVED


@pytest.mark.parametrize("module", MOVED)
def test_an_old_import_gives_the_thing_itself(module):
    old = import_module(f"stepwell.{module}")
    if isinstance(now := MOVED[module], str):
        assert old is import_module(f"stepwell.{now}")
    else:
        for name, place in now.items():
            assert getattr(old, name) is resolve_name(f"stepwell.{place}")
    assert not hasattr(old, "never_there")


def test_what_stayed_in_a_module_is_still_there():
    from stepwell.mentor.wording import duration, listed

    assert listed([duration(1), duration(120)]) == "1 second and 2 minutes"
