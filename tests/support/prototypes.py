"""What the earlier prototypes stored."""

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
