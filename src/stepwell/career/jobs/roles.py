"""Kinds of role: told from a title, or guessed from what a student can show."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from stepwell.content import CONTENT
from stepwell.skills.evidence import Evidence, credit
from stepwell.text._words import key_of

# Two skills that are only listed, or one that is practised.
_ENOUGH_SIGNS = 0.75
_SHARE_OF_THE_BEST = 0.6


@dataclass(frozen=True)
class Role:
    name: str
    family: str
    title: re.Pattern[str]
    skills: tuple[str, ...]


@cache
def all_roles() -> list[Role]:
    written = tomllib.loads((CONTENT / "job_boards" / "roles.toml").read_text("utf-8"))["roles"]
    return [
        Role(r["name"], r["family"], re.compile(rf"\b(?:{r['title']})\b"), tuple(r["skills"]))
        for r in written
    ]


def role_of(title: str) -> Role | None:
    words = key_of(title)
    return next((role for role in all_roles() if role.title.search(words)), None)


def likely_roles(best: Mapping[str, Evidence], now: datetime) -> list[Role]:
    """Those that the student has most to show for, the likeliest first."""
    signs = {
        role: sum(credit(best[skill], now) for skill in role.skills if skill in best)
        for role in all_roles()
    }
    enough = max(_ENOUGH_SIGNS, _SHARE_OF_THE_BEST * max(signs.values()))
    return sorted((role for role in signs if signs[role] >= enough), key=lambda r: -signs[r])
