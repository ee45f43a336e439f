"""Every public name of a release is promised for ever, so a new module is named `_name.py`."""

from pathlib import Path

import stepwell
from tests.compatibility.python_interface import modules_of
from tests.compatibility.record_release import recorded_releases
from tests.compatibility.test_python_interface import record_of

PACKAGE = Path(stepwell.__file__).parent
# Tools find these by name. Add a module meant for other programs, here and in the architecture.
MAY_BE_PUBLIC = ("feature.py", "routes.py", "migrations/env.py", "versions/*", "guest/app.py")


def test_a_module_that_no_release_had_is_private():
    released = {path for each in recorded_releases() for path, _ in modules_of(record_of(each))}
    files = [file.relative_to(PACKAGE) for file in PACKAGE.rglob("[!_]*.py")]
    public = {
        ".".join(["stepwell", *file.with_suffix("").parts])
        for file in files
        if file.parts[0] != "content" and not any(map(file.match, MAY_BE_PUBLIC))
    }
    assert "stepwell.judge.judge" in public
    assert sorted(public - released) == []
