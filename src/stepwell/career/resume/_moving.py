"""An item about a version says which of its verified skills rest on an import."""

import stepwell.career.badges._moving  # noqa: F401  It decides which verifications stand.
from stepwell.career.resume.events import ResumeEvolved
from stepwell.memory._moving import Arrival, checks_imports
from stepwell.memory.events import SkillVerified


@checks_imports
def mark_imported_skills(arrival: Arrival) -> None:
    proved = {each.skill for each in arrival.of_kind(SkillVerified).values() if not each.imported}
    for evolved in arrival.of_kind(ResumeEvolved).values():
        evolved.imported_skills = [
            skill
            for skill in evolved.verified_skills
            if skill in evolved.imported_skills or skill not in proved
        ]
