"""Turns a posting's text into requirements."""

from pydantic import BaseModel

from stepwell.skills.mentions import find_mentions
from stepwell.skills.requirement import Condition, Importance, Requirement

__all__ = ["Importance", "Posting", "Requirement", "read_posting"]


class Posting(BaseModel):
    title: str | None = None
    company: str | None = None
    requirements: list[Requirement] = []
    eligibility: list[Condition] = []
    # Shown, but never scored: no resume can prove them.
    soft_skills: list[str] = []
    unrecognised: list[str] = []


def read_posting(text: str, *, title: str | None = None, company: str | None = None) -> Posting:
    found = {
        m.skill: Requirement(skill=m.skill, importance="required", quote=line)
        for line in text.splitlines()
        for m in find_mentions(line)
    }
    return Posting(title=title, company=company, requirements=list(found.values()))
