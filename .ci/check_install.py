"""Installs the wheel, and the git URL, outside the checkout, and uses each as a student would."""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.laptop import served_by  # noqa: E402

PINS = (ROOT / "constraints.txt").as_uri()
SOLUTION = """
def two_sum(nums, target):
    seen = {}
    for index, number in enumerate(nums):
        if target - number in seen:
            return [seen[target - number], index]
        seen[number] = index
"""


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def use(folder: Path) -> None:
    stepwell = folder / "env/bin/stepwell"
    (folder / "resume.txt").write_text("Asha Rao\nasha@example.org\n\nSkills\nPython\n")
    (folder / "posting.txt").write_text("Requirements\n- Python\n- Experience with Docker\n")
    (folder / "solution.py").write_text(SOLUTION)

    report = json.loads(run(stepwell, "gap", "resume.txt", "posting.txt", "--json", cwd=folder))
    assert (report["name"], report["skills_missing"]) == ("Asha Rao", ["Docker"]), report
    judged = json.loads(run(stepwell, "judge", "two_sum", "solution.py", "--json", cwd=folder))
    assert judged["verdict"] == "accepted", judged
    # Its harness must be in the package. The test under Wine sees to the other languages.
    run(stepwell, "judge", "two_sum", ROOT / "tests/judge/solutions/two_sum.java", cwd=folder)
    (folder / "cv.json").write_text(
        run(stepwell, "resume", "read", "resume.txt", "--json", cwd=folder)
    )
    run(stepwell, "resume", "render", "cv.json", cwd=folder)
    assert b"SourceSans3" in (folder / "cv.pdf").read_bytes()

    with served_by(stepwell) as (_, student):
        script = re.search(r'src="(/assets/[^"]+)"', student.get("/").text)[1]
        assert "Stepwell" in student.get(script).text


def from_wheel(folder: Path) -> None:
    run("uv", "build", "--quiet", "--wheel", "-b", PINS, "--out-dir", folder, cwd=ROOT)
    run("uv", "venv", "--quiet", "--python", sys.executable, "env", cwd=folder)
    [wheel] = folder.glob("*.whl")
    run("uv", "pip", "install", "--quiet", "--python", "env", "-c", PINS, wheel, cwd=folder)


def from_git(folder: Path) -> None:
    # An older pip applies the first to the build as well.
    os.environ |= {"PIP_CONSTRAINT": PINS, "PIP_BUILD_CONSTRAINT": PINS}
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    pip = [folder / "env/bin/pip", "--disable-pip-version-check"]
    run(*pip, "install", "-qq", "--no-compile", f"git+{ROOT.as_uri()}", cwd=folder)


if __name__ == "__main__":
    for install in (from_wheel, from_git):
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            os.environ["STEPWELL_HOME"] = f"{scratch}/home"
            os.environ["STEPWELL_CACHE"] = f"{scratch}/cache"
            install(Path(scratch))
            use(Path(scratch))
        print(f"{install.__name__}: gap, judge, render and the page work")
