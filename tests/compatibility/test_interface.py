"""The commands, flags, settings and events of a release are in every later one.

After adding to the interface, run `python -m tests.compatibility.test_interface` to record it.
"""

from pathlib import Path

from tests.support.interface import present_interface

RECORD = Path(__file__).with_name("interface.txt")


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


def test_no_command_flag_setting_or_event_has_disappeared():
    assert sorted(recorded() - present_interface()) == []


def test_everything_new_is_recorded_so_that_it_is_protected_too():
    assert sorted(present_interface() - recorded()) == [], __doc__


if __name__ == "__main__":
    RECORD.write_text("\n".join(sorted(recorded() | present_interface())) + "\n", encoding="utf-8")
