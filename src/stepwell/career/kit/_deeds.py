"""The bullets that a letter can quote after "I", and the best two for a posting."""

from collections.abc import Iterator
from dataclasses import dataclass

from stepwell.career.resume.tailoring import Wanted, skills_in
from stepwell.documents.resume._activities import Activity, activities, prose_of
from stepwell.documents.resume.model import Project, Resume
from stepwell.documents.review._bullet_faults import faults_of, has_result
from stepwell.skills.resume_claims import read_claims
from stepwell.text._verbs import opening_verb

_FEWEST_WORDS, _MOST_WORDS = 6, 45
_AFTER_A_PASSIVE = (["by"], ["for"], ["on"], ["as"], ["in"], ["among"])


@dataclass(frozen=True)
class Deed:
    entry: Activity
    bullet: str
    skills: dict[str, int]
    """Those of the posting that it or its project shows, each with its weight."""


def best_deeds(resume: Resume, wanted: Wanted) -> list[Deed]:
    """The second is there for what the first lacks, and is from another entry if it can be."""
    deeds = list(_deeds(resume, wanted))
    chosen: list[Deed] = []

    def worth(deed: Deed) -> tuple[int, int, bool, int]:
        covered = {skill for each in chosen for skill in each.skills}
        new = sum(weight for skill, weight in deed.skills.items() if skill not in covered)
        is_elsewhere = all(deed.entry is not each.entry for each in chosen)
        named = len(skills_in(deed.bullet) & set(deed.skills))
        return bool(new) + has_result(deed.bullet), new, is_elsewhere, named

    while deeds and len(chosen) < 2:
        chosen.append(max(deeds, key=worth))
        deeds.remove(chosen[-1])
    return chosen


def _deeds(resume: Resume, wanted: Wanted) -> Iterator[Deed]:
    for entry in activities(resume):
        tools = entry.keywords if isinstance(entry, Project) else []
        for bullet in filter(_is_own_deed, [prose_of(entry), *entry.highlights]):
            # The reading of stance keeps out a skill that is denied, or someone else's.
            used = read_claims({"projects": [{"highlights": [bullet], "keywords": tools}]}).by_skill
            if wanted.disowned.isdisjoint(skills_in(bullet)):
                yield Deed(entry, bullet, {x: n for x, n in wanted.weights.items() if x in used})


def _is_own_deed(bullet: str) -> bool:
    """A duty, a "we" or "Selected for the finals" is none, and "Made a PPT" is too slight."""
    verb, words = opening_verb(bullet), bullet.split()
    if verb is None or verb[1] != "past" or words[1:2] in _AFTER_A_PASSIVE:
        return False
    is_slight = len(words) < _FEWEST_WORDS and not has_result(bullet)
    is_weak = bullet.startswith(("Helped", "Assisted")) or any(
        fault.name in ("duty", "we") for fault in faults_of(bullet)
    )
    return not (is_slight or is_weak or len(words) > _MOST_WORDS)
