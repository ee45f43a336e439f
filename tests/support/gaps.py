"""The bundled sample, and a short way to analyse a posting."""

from stepwell.career.gaps.sample import SAMPLE_POSTING as SAMPLE_POSTING
from stepwell.career.reading._sample import SAMPLE_RESUME as SAMPLE_RESUME
from tests.support.servers import ok

RESUME = b"Asha Rao\nasha@example.com\n\nSkills\nPython, Git, Zorblax\n"
POSTING = "Data Intern at Tiffin Labs\nRequirements\n- Python and SQL\nNice to have\n- Docker"


def analyse(client, jd=POSTING, resume=RESUME):
    """A posting in bytes is sent as a file, and one in text as a field."""
    files = {"jd": ("posting", jd) if isinstance(jd, bytes) else (None, jd)}
    if resume is not None:
        files["resume"] = ("resume", resume)
    return client.post("/api/analyze-gap", files=files)


def posting_for(required, preferred=(), title="Backend intern"):
    lines = [title, "", "Requirements", *(f"- Experience with {skill}" for skill in required)]
    if preferred:
        lines += ["", "Nice to have", *(f"- Experience with {skill}" for skill in preferred)]
    return "\n".join(lines)


def aim_at(client, posting=POSTING, resume=RESUME):
    """Makes the posting a target, and gives the address of its report."""
    return f"/api/targets/{ok(analyse(client, posting, resume))['target_id']}"


def dispute(client, target, skill, claim, **more):
    return client.post(f"{target}/disputes", json={"skill": skill, "claim": claim, **more})


def steps_of(client):
    return [step["skill"] for step in ok(client.get("/api/roadmap"))["roadmap"]]


def record(app, event):
    with app.services.memories.write(app.id_of()) as memory:
        memory.record(event)


def rebuild(app):
    app.services.memories.change(app.id_of(), lambda memory: memory.rebuild())
