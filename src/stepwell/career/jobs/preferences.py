"""What a student is looking for, as they have saved it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from stepwell import limits
from stepwell._saves import Versioned, refuse_if_stale
from stepwell.career.jobs.tables import SavedPreferences
from stepwell.documents.characters import clean
from stepwell.memory.event import Event, Stamp
from stepwell.memory.memory import Memory

Remote = Literal["either", "remote", "on_site"]
Words = Annotated[str, StringConstraints(max_length=limits.SHORT_TEXT_CHARS), AfterValidator(clean)]
_MOST_ROLES = 10
_MANNER = {"either": "", "remote": "remote ", "on_site": "on-site "}


def _filled(lines: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, lines)))


Lines = Annotated[list[Words], AfterValidator(_filled)]


class JobPreferences(Versioned):
    roles: Lines = Field([], max_length=_MOST_ROLES)
    places: Words = ""
    remote: Remote = "either"
    queries: Lines = Field(
        [], max_length=limits.WEB_QUERIES, description="With none, Stepwell writes them."
    )


class JobPreferencesSaved(Event):
    preferences: JobPreferences

    def sentence(self) -> str:
        wish = self.preferences
        roles = f" as {' or '.join(wish.roles)}" if wish.roles else ""
        places = f"in {wish.places}" if wish.places else "anywhere"
        return f"Chose to look for {_MANNER[wish.remote]}internships{roles} {places}."

    def project(self, memory: Memory, stamp: Stamp) -> None:
        saved = self.preferences.model_dump()
        memory.session.merge(SavedPreferences(student_id=memory.student_id, preferences=saved))


def preferences_of(memory: Memory) -> JobPreferences:
    saved = memory.get(SavedPreferences)
    return JobPreferences.model_validate(saved.preferences if saved else {})


def save_preferences(memory: Memory, preferences: JobPreferences) -> None:
    stored = preferences_of(memory)
    refuse_if_stale(preferences.version, stored, preferences, "What you are looking for")
    if preferences.model_dump() != stored.model_dump():
        memory.record(JobPreferencesSaved(preferences=preferences))


def target_roles(memory: Memory) -> list[str]:
    """The roles that the student names, or else the titles of the postings that they aim for."""
    titles = (target.posting.title for target in memory.profile.targets)
    return preferences_of(memory).roles or list(dict.fromkeys(filter(None, titles)))
