from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from stepwell.db.base import StudentOwned


class ModelReply(StudentOwned):
    """A cached reply. `reply` is empty while the model is still writing it."""

    __tablename__ = "model_replies"

    key: Mapped[str] = mapped_column(primary_key=True)
    reply: Mapped[str | None]
    at: Mapped[datetime]


class ModelUse(StudentOwned):
    """The tokens that a student has used on their latest day, by UTC."""

    __tablename__ = "model_uses"

    day: Mapped[str]
    tokens: Mapped[int]
