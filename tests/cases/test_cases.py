"""Every kind of misreading that has been met, in several wordings and layouts."""

from pathlib import Path

import pytest

from tests.support.cases import cases_in, holds, reply_to

CASES = [
    pytest.param(listing.parent, case, id=f"{listing.parent.name}-{number}-{case['kind']}")
    for listing in sorted(Path(__file__).parent.glob("*/cases.json"))
    for number, case in enumerate(cases_in(listing.parent))
]


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_it_is_read_as_a_careful_reader_would(folder, case):
    reply = reply_to(case["command"], folder)
    assert holds(case, reply), f"{case['right']}\n{reply}"
