"""Students with a past: one who has used every step, and those of the earlier prototypes."""

from stepwell.career.interview.tables import Interview
from tests.support.gaps import POSTING, analyse
from tests.support.practice import CORRECT, RETURNS_EARLY, hint, submit
from tests.support.servers import ok, wait_until

STRINGS = [
    "Gap Identified: Rust",
    "CANDIDATE_NAME: Asha Rao",
    "Gap Identified: docker",
    "Gap Identified: postgres",
    "CANDIDATE_NAME: प्रिया शर्मा",
    "Gap Identified: Zorblax",
    "CANDIDATE_NAME: 王芳",
    "CANDIDATE_NAME: ASHA RAO",
    "VERIFIED_MASTERY: Docker",
]
USERS = {
    "_legacy": ["CANDIDATE_NAME: Someone Else"],
    "users": {
        "jos_garc_a": {
            "id": "jos_garc_a",
            "name": "José García",
            "created_at": "2026-03-20T10:00:00",
            "last_seen": "2026-03-21T11:00:00+05:30",
            "resume_summary": "A second-year student.",
            "gaps": ["Kubernetes", "SQL"],
            "verified_skills": ["sql"],
            "password_hash": "5f4dcc3b5aa765d61d8327deb882cf99",
            "roadmap": [
                {
                    "skill": "Kubernetes",
                    "topic": "Pods and services",
                    "syllabus": ["Pods", "Services"],
                    "resources": [
                        {"platform": "Docs", "title": "Basics", "url": "https://example.org/k8s"},
                        {"platform": "Docs", "title": "Trap", "url": "javascript:alert(1)"},
                    ],
                    "effort": "1 week",
                    "reasoning": "The posting asks for it.",
                }
            ],
        }
    },
}
PATTERNS = {
    "student_1": {
        "user_id": "student_1",
        "total_sessions": 3,
        "patterns": [
            {
                "pattern": "rushing",
                "confidence": 0.8,
                "mistake_type": "syntax_error",
                "detected_at": f"2026-03-21 18:2{minute}:50.961448",
            }
            for minute in (7, 8, 9)
        ],
        "last_active": "2026-03-21 18:29:50.961448",
        "notes": [],
    }
}


def use_every_step(student, word):
    """`word` ends up in the resume, a posting, code, a draft, a project and an answer."""
    resume = f"Asha {word}\nasha@example.com\n\nSkills\nPython, Git\n".encode()
    ok(analyse(student, POSTING.replace("Tiffin", word), resume))
    ok(student.post("/api/generate-roadmap", json={}))
    project = {"skill": "Docker", "title": word, "description": f"Packed {word} into an image."}
    ok(student.post("/api/roadmap/projects", json=project))
    submit(student, f"# {word}\n{RETURNS_EARLY}")
    hint(student)
    submit(student, CORRECT)
    ok(student.put("/api/problems/two_sum/draft", json={"code": f"# {word} draft"}))
    practice = ok(student.post("/api/chat", json={"skill": "Git", "mode": "practice"}))
    answer = {"interview_id": practice["interview_id"], "q_num": 1, "answer": word}
    ok(student.post("/api/chat", json=answer))


def earn_badge(app, student, skill="Docker", username="asha"):
    turn = ok(student.post("/api/chat", json={"skill": skill, "proctored": True}))
    with app.services.memories.read(app.id_of(username)) as memory:
        exam = memory.get(Interview, turn["interview_id"])
    for number in range(1, len(exam.paper) + 1):
        question = exam.question(number)
        answer = next(iter(question.answers), question.solution or question.reference)
        ok(
            student.post(
                "/api/chat", json={"interview_id": exam.id, "q_num": number, "answer": answer}
            )
        )
    return wait_until(lambda: ok(student.get("/api/badges")))
