"""What staff and students type, and the codes that are read out to a room."""

import secrets
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field

from stepwell import limits
from stepwell.accounts.rates import Rate
from stepwell.text._blanks import is_blank

CODE_TRIES = Rate("codes", *limits.CODE_TRIES)
UPLOADS = Rate("uploads", *limits.STAFF_UPLOADS)
EXPORTS = Rate("exports of lists", *limits.STAFF_EXPORTS)
# Without those that look alike on a board: 0 and O, 1, I and L.
_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def _one_line(text: str) -> str:
    if is_blank(text):
        raise ValueError("it cannot be empty")
    return " ".join(text.split())


Short = Annotated[str, Field(max_length=limits.SHORT_TEXT_CHARS)]
Name = Annotated[Short, AfterValidator(_one_line)]
Day = Annotated[date, Field(gt=date(2000, 1, 1), lt=date(2200, 1, 1))]
Pay = Annotated[float, Field(gt=0, le=10**9, allow_inf_nan=False)]


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(8))


def typed_code(text: str) -> str:
    return "".join(filter(str.isalnum, text)).upper()
