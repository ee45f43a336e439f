"""A student with a resume, and short ways to evolve it."""

import json

from stepwell.memory.events import ProjectFinished, SkillVerified
from tests.support.gaps import analyse
from tests.support.servers import ok

RESUME = {
    "basics": {
        "name": "Asha Rao",
        "email": "asha@example.com",
        "phone": "+91 98765 43210",
        "summary": "Second-year student with 2 years of Python.",
    },
    "work": [
        {
            "name": "Neem Learning",
            "position": "Web Intern",
            "startDate": "2025-05",
            "endDate": "2025-07",
            "highlights": [
                "Worked on the help pages",
                "Made a report in SQL that 40 tutors read each week",
            ],
        }
    ],
    "education": [
        {
            "institution": "Kaveri Institute of Technology",
            "studyType": "B.Tech",
            "startDate": "2024",
            "endDate": "2028",
        }
    ],
    "projects": [
        {"name": "Poster Maker", "highlights": ["Drew 12 posters in Figma"]},
        {"name": "Mess Menu", "keywords": ["Flask"], "highlights": ["Served 400 residents"]},
    ],
    "skills": [
        {"name": "Languages", "keywords": ["Java", "Python"]},
        {"name": "Tools", "keywords": ["Git"]},
    ],
    "certificates": [{"name": "First Aid", "issuer": "Red Cross"}],
    "sections": [{"title": "Activities", "lines": ["- Secretary of the quiz club"]}],
    "meta": {"theme": "kept"},
}


def upload(client, resume=RESUME):
    data = resume if isinstance(resume, bytes) else json.dumps(resume).encode()
    ok(client.post("/api/resume-reading", files={"resume": ("resume", data)}))


def aim(client):
    """A target that requires Python and SQL, and prefers Docker."""
    return ok(analyse(client, resume=None))["target_id"]


def evolve(client, target_id=None):
    return ok(client.post("/api/evolve-resume", json={"target_id": target_id} if target_id else {}))


def address(version):
    return f"/api/resume-versions/{version['id']}"


def reload(client, version):
    return ok(client.get(address(version)))


def changes(version, *kinds):
    return [change for change in version["changes"] if change["kind"] in kinds]


def decide(client, version, change, accepted=True, text=None):
    body = {"accepted": accepted, "text": text}
    ok(client.put(f"{address(version)}/changes/{change['id']}", json=body))
    return reload(client, version)


def choose(client, version, **options):
    ok(client.put(f"{address(version)}/options", json=version["options"] | options))
    return reload(client, version)


def remember(app, event):
    with app.services.memories.write(app.id_of()) as memory:
        memory.record(event)


def import_mastery(app, skill):
    detail = "Mastered in an earlier tool"
    remember(
        app, SkillVerified(skill=skill, source=f"import:{skill}", detail=detail, imported=True)
    )


def finish_project(app):
    words = "Packed my blog into two Docker containers"
    remember(app, ProjectFinished(skill="Docker", title="Blog in a box", description=words))
