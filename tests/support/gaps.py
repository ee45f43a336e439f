"""The bundled sample, and a short way to analyse a posting."""

from stepwell.career.gaps.sample import SAMPLE_POSTING as SAMPLE_POSTING
from stepwell.career.gaps.sample import SAMPLE_RESUME as SAMPLE_RESUME

RESUME = b"Asha Rao\nasha@example.com\n\nSkills\nPython, Git, Zorblax\n"
POSTING = "Data Intern at Tiffin Labs\nRequirements\n- Python and SQL\nNice to have\n- Docker"


def analyse(client, jd=POSTING, resume=RESUME):
    """A posting in bytes is sent as a file, and one in text as a field."""
    files = {"jd": ("posting", jd) if isinstance(jd, bytes) else (None, jd)}
    if resume is not None:
        files["resume"] = ("resume", resume)
    return client.post("/api/analyze-gap", files=files)
