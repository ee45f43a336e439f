"""The made-up resume and posting that a student can try first."""

from stepwell.career.reading.events import ResumeRead
from stepwell.content import CONTENT
from stepwell.memory.memory import Memory

SAMPLE_POSTING = CONTENT / "samples/posting.txt"
SAMPLE_FILENAME = "Stepwell's sample resume.pdf"


def has_sample_resume(memory: Memory) -> bool:
    return _sample_in_use(memory) is not None


def own_name(memory: Memory) -> str | None:
    """The name to greet them by and to sign a badge for, which is never the made-up one."""
    name, sample = memory.profile.name, _sample_in_use(memory)
    return None if sample and name == sample.name else name


def _sample_in_use(memory: Memory) -> ResumeRead | None:
    """Known by its name, as the demo's student uploads the same file as their own."""
    latest = (read for read, _ in memory.events(ResumeRead, 1))
    return next((read for read in latest if read.filename == SAMPLE_FILENAME), None)
